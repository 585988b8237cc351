// Thousands of bodies in one arena, and what a step of each one costs.

import { addObject } from 'surefoot/three';
import { addDaylight } from '../../kit/daylight.js';
import { addGrounding } from '../../kit/grounding.js';
import { mergePieces } from '../../kit/piece.js';
import { createArena, HALF_WIDTH, SPAWN } from './arena.js';
import { Crowd } from './crowd.js';
import { createFigures } from './figures.js';
import { createPanel, SIZES } from './panel.js';
import { StepMeter } from './step-meter.js';

const FIRST_SIZE = 2000;

/**
 * @param {import('../index.js').SceneContext} context
 * @returns {import('../index.js').Scene}
 */
export function createScene(context) {
  const { world, root } = context;
  const crowd = new Crowd(world, { capacity: Math.max(...SIZES), halfWidth: HALF_WIDTH });
  const { mesh, pose } = createFigures(crowd);
  const arena = createArena();
  addObject(world, arena);
  const scenery = mergePieces(arena);
  addGrounding(scenery.material, arena);
  root.add(scenery, mesh);
  addDaylight(context);

  const meter = new StepMeter(() => performance.now());
  const show = createPanel(context, { size: FIRST_SIZE, resize });
  /** @type {number | null} */
  let shownTime = null;
  let isSlowed = false;

  /** @param {number} size */
  function resize(size) {
    crowd.resize(size);
    meter.reset();
    show(size, null, false);
  }

  // Hooks run in the order they were added. With this one first, and the one that starts the
  // clock after the player's, nothing but the step is timed.
  world.listen({ afterStep: meter.stop, draw: pose });

  return {
    spawn: SPAWN,
    respawnBelow: -15,
    overview: { position: { x: 30, y: 20, z: 42 }, target: { x: -14, y: 0, z: 10 } },
    limitFrame(dt, rate) {
      const longest = meter.stepsPerFrame / rate;
      isSlowed ||= dt > longest;
      return Math.min(dt, longest);
    },
    start() {
      world.listen({ beforeStep: meter.start });
      // Now that the player is there to be kept clear of.
      resize(FIRST_SIZE);
    },
    tick: (dt) => crowd.steer(dt),
    afterTick: () => crowd.read(),
    draw() {
      if (meter.stepTime === shownTime) return;
      shownTime = meter.stepTime;
      show(crowd.bodies.length, shownTime, isSlowed);
      isSlowed = false;
    },
  };
}
