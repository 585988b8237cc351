// The page: builds the course, puts a player in it, and runs the loop.

import { createWorld } from 'surefoot';
import { createInput } from 'surefoot/input';
import { byId } from './dom.js';
import { DEFAULT_SCENE } from './scenes/index.js';
import { Game } from './shell/game.js';
import { createOverlay, showProblem } from './overlay.js';
import { showReadout } from './readout.js';
import { createStage } from './stage.js';

const NO_WEBGL =
  'This page needs WebGL 2, which is missing or turned off. ' +
  'Try turning on graphics acceleration in the browser’s settings.';
const NO_SIMD =
  'This page needs WebAssembly with SIMD, as in Chrome 91, Firefox 89, Safari 16.4 and later.';

/**
 * @template T
 * @param {() => T | Promise<T>} create
 * @param {string} problem Shown if `create` fails.
 */
async function createOrExplain(create, problem) {
  try {
    return await create();
  } catch (error) {
    showProblem(problem);
    throw error;
  }
}

async function start() {
  (await createOrExplain(createWorld, NO_SIMD)).dispose();
  const { renderer, camera } = await createOrExplain(createStage, NO_WEBGL);
  const input = createInput({ element: renderer.domElement });
  const game = new Game({ renderer, camera, input });
  game.onMessage((text) => (byId('toasts').textContent = text));
  game.onSceneChange(() => {
    byId('scene-hud').append(game.context.hud);
    byId('scene-controls').append(game.context.controls);
  });

  const name = new URLSearchParams(location.search).get('scene') ?? DEFAULT_SCENE;
  if (!(await game.openScene(name))) await game.openScene(DEFAULT_SCENE);
  createOverlay(game);
  for (const type of ['resize', 'input', 'click']) addEventListener(type, game.requestDraw);

  let lastTime = Infinity;
  renderer.setAnimationLoop((time) => {
    if (game.update(Math.max(time - lastTime, 0) / 1000)) game.draw();
    lastTime = time;
  });
  game.onFrame(() => {
    if (game.player.body.feet.y < game.scene.respawnBelow) game.teleport(game.scene.spawn);
    showReadout(game.player.body);
  });

  // For the browser's console: try playground.setTuning({ jumpHeight: 5 }).
  Object.assign(window, { playground: game });
}

start();
