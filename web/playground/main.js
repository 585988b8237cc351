// The page: builds the course, puts a player in it, and runs the loop.

import { createWorld } from 'surefoot';
import { addObject, createPlayer } from 'surefoot/three';
import { createCourse } from './course.js';
import { createOverlay, showProblem } from './overlay.js';
import { showReadout } from './readout.js';
import { createStage } from './stage.js';

/** Seconds. The world drops the rest of a longer frame, so the rides do too. */
const MAX_FRAME = 0.25;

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
  const world = await createOrExplain(createWorld, NO_SIMD);
  const { renderer, scene, camera } = await createOrExplain(createStage, NO_WEBGL);

  const { solid, movers, animate, signs, spawn, respawnBelow } = createCourse();
  scene.add(solid, signs, ...movers);
  addObject(world, solid);
  animate(0);
  for (const mover of movers) addObject(world, mover, { moving: true });
  const player = createPlayer(world, { camera, element: renderer.domElement, ...spawn });
  const overlay = createOverlay(player.input);

  let lastTime = Infinity;
  let playTime = 0;
  renderer.setAnimationLoop((time) => {
    const elapsed = Math.max(time - lastTime, 0) / 1000;
    const dt = overlay.isOpen ? 0 : Math.min(elapsed, MAX_FRAME);
    lastTime = time;

    playTime += dt;
    animate(playTime);
    world.step(dt);
    if (player.body.feet.y < respawnBelow) player.teleport(spawn.feet, spawn.yaw);
    showReadout(player.body);
    renderer.render(scene, camera);
  });

  // For the browser's console: try playground.player.body.tune({ jumpHeight: 5 }).
  Object.assign(window, { playground: { world, player, camera } });
}

start();
