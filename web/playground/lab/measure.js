// What a tuning does, found by playing it on a bare floor. Nothing here knows the rules of movement.

import { createWorld } from 'surefoot';
import { groundSpeed } from '../shell/ground-speed.js';

/** @import { Body, Tuning } from 'surefoot' */

/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} Jump
 * @property {Point[]} path Metres along and metres up.
 * @property {Point} apex
 * @property {number} distance Metres.
 * @property {number} airTime Seconds.
 * @property {boolean} isCut It was still in the air after `MAX_DURATION`.
 */

/**
 * A change of speed, from its start until the speed holds.
 * @typedef {object} Ramp
 * @property {Point[]} path Seconds and metres a second.
 * @property {number} speed At its end.
 * @property {number} duration Seconds.
 * @property {number} distance Metres.
 * @property {boolean} isCut It was not over after `MAX_DURATION`.
 */

/** @typedef {{start: Ramp, stop: Ramp}} Run */
/** @typedef {ReturnType<Awaited<ReturnType<typeof createMeter>>['measure']>} Measurements */

/** Seconds. Without gravity or braking, some moves never end. */
export const MAX_DURATION = 8;

/** Seconds for which a quick finger holds a key. */
export const TAP_DURATION = 0.1;

const RATE = 240;
const STEP = 1 / RATE;
const MAX_STEPS = MAX_DURATION * RATE;

/** Metres. Longer than a start and a stop at the highest speed that a tuning allows. */
const FLOOR_LENGTH = 17_000;

/** Metres a second. Less is rounding. */
const SPEED_NOISE = 1e-6;

export async function createMeter() {
  const world = await createWorld();
  world.addBox({
    position: { x: 0, y: -0.5, z: 10 - FLOOR_LENGTH / 2 },
    size: { x: 20, y: 1, z: FLOOR_LENGTH },
  });

  /**
   * Hands `play` a body that stands at the origin and is about to go forward.
   * @template T
   * @param {Readonly<Tuning>} tuning
   * @param {boolean} sprint
   * @param {(body: Body) => T} play
   */
  function trial(tuning, sprint, play) {
    // The floor runs one way, whichever way a plane would, and the plots are of moves on foot.
    const body = world.addBody({ tuning: { ...tuning, planeLock: false, flying: false } });
    world.step(STEP);
    Object.assign(body.input, { forward: 1, sprint });
    const result = play(body);
    body.remove();
    return result;
  }

  /**
   * @param {Body} body
   * @param {number} speed Of the run-up.
   * @param {number} holdDuration
   * @returns {Jump}
   */
  function jump(body, speed, holdDuration) {
    body.setVelocity({ x: 0, y: 0, z: -speed });
    world.step(STEP);
    const origin = body.feet;
    /** @type {Point[]} */
    const path = [[0, 0]];
    let apex = path[0];

    for (let i = 0; i < MAX_STEPS; i++) {
      const { velocity } = body;
      body.input.jump = i < holdDuration * RATE;
      world.step(STEP);
      if (body.isGrounded) {
        // It landed part of the way through this step, having fallen at the mean of two speeds.
        const [along, up] = path[i];
        const [impactSpeed = 0] = body.events.flatMap((event) =>
          event.type === 'land' ? event.impactSpeed : [],
        );
        const fallTime = up > 0 ? Math.min((2 * up) / Math.abs(impactSpeed - velocity.y), STEP) : 0;
        const distance = along - velocity.z * fallTime;
        path.push([distance, 0]);
        return { path, apex, distance, airTime: i * STEP + fallTime, isCut: false };
      }
      const { y, z } = body.feet;
      path.push([origin.z - z, y - origin.y]);
      if (path[i + 1][1] > apex[1]) apex = path[i + 1];
    }
    return { path, apex, distance: path[MAX_STEPS][0], airTime: MAX_DURATION, isCut: true };
  }

  /**
   * @param {Body} body
   * @param {(speed: number, nextSpeed: number) => boolean} isOver
   * @returns {Ramp}
   */
  function ramp(body, isOver) {
    const origin = body.feet;
    let speed = groundSpeed(body);
    let distance = 0;
    /** @type {Point[]} */
    const path = [[0, speed]];

    let steps = 0;
    for (; steps < MAX_STEPS; steps++) {
      world.step(STEP);
      const nextSpeed = groundSpeed(body);
      if (isOver(speed, nextSpeed)) break;
      speed = nextSpeed;
      distance = origin.z - body.feet.z;
      path.push([(steps + 1) * STEP, speed]);
    }
    // The speed arrived part of the way through the last step, at the rate of the one before.
    const [first, second, last] = path.slice(-3);
    if (last)
      last[0] = second[0] + STEP * Math.min((last[1] - second[1]) / (second[1] - first[1]) || 1, 1);
    return { path, speed, duration: path[steps][0], distance, isCut: steps === MAX_STEPS };
  }

  /**
   * @param {Body} body
   * @returns {Run}
   */
  function run(body) {
    const start = ramp(body, (speed, nextSpeed) => nextSpeed - speed < SPEED_NOISE);
    Object.assign(body.input, { forward: 0, sprint: false });
    return { start, stop: ramp(body, (speed) => speed < SPEED_NOISE) };
  }

  return {
    /** @param {Readonly<Tuning>} tuning */
    measure(tuning) {
      const walk = trial(tuning, false, run);
      const sprint = trial(tuning, true, run);
      return {
        runs: { walk, sprint },
        jumps: {
          tapped: trial(tuning, false, (body) => jump(body, walk.start.speed, TAP_DURATION)),
          held: trial(tuning, false, (body) => jump(body, walk.start.speed, Infinity)),
          sprinting: trial(tuning, true, (body) => jump(body, sprint.start.speed, Infinity)),
        },
      };
    },
    dispose: () => world.dispose(),
  };
}
