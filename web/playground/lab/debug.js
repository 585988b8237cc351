// The debug view of the player, in whichever scene is open, and a camera to see it from.

import { createDebugView } from 'surefoot/three';
import { Vector3 } from 'three';
import { createChoice } from './choice.js';

/** @import { Game } from '../shell/game.js' */

/** @typedef {ReturnType<typeof createDebugView>} DebugView */

/** How far the camera stands back, in heights of the body. */
const HEIGHTS_BEHIND = 2;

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

  let isBehind = false;
  game.onFrame(() => isBehind && !game.isPaused && pullCameraBack(game));
  const cameraChoice = createChoice(
    'Camera',
    [
      ['At the eyes', false],
      ['Behind', true],
    ],
    (value) => value === isBehind,
    (value) => {
      // From behind, there is nothing else to see of the body.
      parts.capsule = isBehind = value;
      show();
      partChoice.refresh();
    },
  );
  return [partChoice, cameraChoice];
}

/** @param {Game} game Its camera has just been put at the eyes. */
function pullCameraBack({ camera, world, player: { body } }) {
  const direction = camera.getWorldDirection(new Vector3()).negate();
  const maxDistance = HEIGHTS_BEHIND * body.tuning.height;
  const radius = body.tuning.radius / 4;
  const hit = world.castSphere({
    origin: camera.position,
    direction,
    radius,
    maxDistance,
    ignore: body,
  });
  camera.position.addScaledVector(direction, hit?.distance ?? maxDistance);
}
