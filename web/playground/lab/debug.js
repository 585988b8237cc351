// The debug view of the player, in whichever scene is open, and the camera to see it from.

import { createDebugView } from 'surefoot/three';
import { createChoice } from './choice.js';

/** @import { Game } from '../shell/game.js' */

/** @typedef {ReturnType<typeof createDebugView>} DebugView */

/** @param {Game} game */
export function createDebugChoices(game) {
  const parts = {
    capsule: false,
    contacts: false,
    groundNormal: false,
    triangles: false,
    trail: false,
  };
  /** @type {DebugView | undefined} */
  let view;

  function show() {
    if (view) return view.setParts(parts);
    if (!Object.values(parts).includes(true)) return;
    view = createDebugView(game.world, { body: game.player.body, parts });
    game.root.add(view.object);
    game.sceneSignal.addEventListener('abort', () => {
      view?.dispose();
      view = undefined;
    });
  }
  game.onSceneChange(show);

  /** @type {[string, keyof typeof parts][]} */
  const options = [
    ['Capsule', 'capsule'],
    ['Contacts', 'contacts'],
    ['Normal', 'groundNormal'],
    ['Triangles', 'triangles'],
    ['Trail', 'trail'],
  ];
  const partChoice = createChoice(
    'Show',
    options,
    (part) => parts[part],
    (part) => {
      parts[part] = !parts[part];
      show();
    },
  );

  /** @type {[string, import('surefoot/three').ViewName][]} */
  const views = [
    ['At the eyes', 'firstPerson'],
    ['Following', 'thirdPerson'],
  ];
  const cameraChoice = createChoice(
    'Camera',
    views,
    (name) => name === game.view,
    (name) => game.setView(name),
  );

  function refreshCamera() {
    cameraChoice.element.hidden = game.view === null;
    cameraChoice.refresh();
  }
  game.onViewChange(refreshCamera);
  refreshCamera();
  return [partChoice, cameraChoice];
}
