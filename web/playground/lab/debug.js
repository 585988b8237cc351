// The debug view of the player, in whichever scene is open.

import { createDebugView } from 'surefoot/three';
import { createChoice } from './choice.js';

/** @typedef {ReturnType<typeof createDebugView>} DebugView */

/** @param {import('../shell/game.js').Game} game */
export function createDebugChoice(game) {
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
  return createChoice(
    'Show',
    options,
    (part) => parts[part],
    (part) => {
      parts[part] = !parts[part];
      show();
    },
  );
}
