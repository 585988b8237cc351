// The side-scroller as a game: its solids, its input and its timed run, with nothing drawn.

import { MathUtils, Vector2 } from 'three';
import { addMover, toAndFro } from '../../kit/movers.js';
import { palette } from '../../kit/palette.js';
import { Run } from '../../kit/run/rules.js';
import { around, block } from '../../kit/shapes.js';
import {
  BLOCKS,
  DRAUGHTS,
  fallLimitAt,
  RIDE_DEPTH,
  RIDE_PERIOD,
  RIDE_WIDTH,
  RIDES,
  ROUTE,
  SPAWN,
} from './course.js';

/** @import { BodyInput, World } from 'surefoot' */
/** @import { Span } from '../../kit/shapes.js' */
/** @import { Cue, Player, Scene, Surface } from '../index.js' */

/** Metres, across the plane of play. */
const THICKNESS = 3;

/** Metres a second squared: well over gravity, so that the geyser answers at once. */
const WIND_STRENGTH = 110;

/** Of a stick's travel. A diagonal is full speed, and only a push near straight down crouches. */
const FULL_SPEED_TILT = Math.SQRT1_2;
const CROUCH_TILT = 0.9;

/** @type {Record<string, Surface>} By kind of block. Any other is stone. */
const SURFACES = {
  island: 'grass',
  crate: 'wood',
  shelf: 'wood',
  ice: 'ice',
  belt: 'rubber',
  trampoline: 'rubber',
  ride: 'metal',
};

/** @param {BodyInput} input */
function steer(input) {
  input.crouch ||= input.forward < -CROUCH_TILT;
  input.right = MathUtils.clamp(input.right / FULL_SPEED_TILT, -1, 1);
  input.forward = input.yaw = input.pitch = 0;
}

/** @param {{x: Span, y: Span}} spans */
function boxOf({ x, y }) {
  return {
    position: { x: (x[0] + x[1]) / 2, y: (y[0] + y[1]) / 2, z: 0 },
    size: { x: x[1] - x[0], y: y[1] - y[0], z: THICKNESS },
  };
}

/**
 * @param {World} world
 * @param {(cue: Cue) => void} onCue
 */
export function createPlay(world, onCue) {
  for (const { kind, traits, ...spans } of BLOCKS) {
    world.addBox({ ...boxOf(spans), traits, userData: kind });
  }
  for (const { wind, ...spans } of Object.values(DRAUGHTS)) {
    world.addVolume({ ...boxOf(spans), traits: { wind, windStrength: WIND_STRENGTH } });
  }
  const movers = RIDES.map(({ name, from, to, phase }) => {
    const plan = { x: around(0, RIDE_WIDTH), z: around(0, THICKNESS) };
    return addMover(world, {
      name,
      shape: block(palette.ride, { ...plan, y: [-RIDE_DEPTH, 0] }),
      poseAt: (time) => new Vector2().lerpVectors(from, to, toAndFro(time / RIDE_PERIOD + phase)),
    });
  });
  for (const { added } of movers) added.solids[0].userData = 'ride';

  const run = new Run(world, ROUTE);
  /** @type {Player} */
  let player;
  let hasFallen = false;

  /** @satisfies {Scene} */
  const scene = {
    preset: 'sideScroller',
    spawn: SPAWN,
    respawnBelow: fallLimitAt(SPAWN.feet.x),
    stations: ROUTE.slice(0, -1),
    steer,
    start: (newPlayer) => void (player = newPlayer),
    tick: (_, time) => movers.forEach((mover) => mover.tick(time)),
    surfaceOf: (event) => ('solid' in event ? SURFACES[event.solid?.userData] : undefined),

    afterTick(dt) {
      const { body } = player;
      scene.respawnBelow = fallLimitAt(body.feet.x);
      hasFallen ||= body.feet.y < scene.respawnBelow;
      const cue = run.afterTick(dt, body);
      if (cue) onCue(cue);
    },

    // Going back costs only time. Going past the last flag would be a short cut.
    teleported() {
      if (hasFallen && run.isRunning) player.teleport(run.last.feet);
      if (player.body.feet.x > run.last.feet.x) run.cancel();
      scene.respawnBelow = fallLimitAt(player.body.feet.x);
      hasFallen = false;
    },
  };
  return { movers, run, scene };
}
