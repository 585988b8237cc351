// On walls, ledges and ladders, and in water.

import { arms, through, wave } from './pose.js';
import { HEIGHT } from './skeleton.js';

/** @import { Moves } from './clips.js' */
/** @import { Limb } from './pose.js' */

/** Metres ahead at which a hand, or an ankle, is against the wall that its capsule touches. */
const HAND_AT_WALL = 0.24;
const FOOT_AT_WALL = 0.1;

/** Metres that a hand or foot pulls down through on a ladder, and seconds for both to do so. */
const PULL = 0.45;
const CLIMB_DURATION = 0.5;

/**
 * A limb that holds a rung for half a cycle, and then reaches for the next.
 * @param {number} t
 * @param {number} out
 * @param {number} lowest
 * @param {number} forward
 * @returns {Limb}
 */
function onRungs(t, out, lowest, forward) {
  const phase = t % 1;
  const away = 0.08 * Math.min(wave(phase), 0);
  return { to: [out, lowest + PULL * Math.abs(1 - 2 * phase), forward + away] };
}

/** The share of a mantle that is spent rising by the figure's height, before it goes in. */
const RISE = 6 / 7;
/** Metres above the feet at which the hands let go of a ledge that they have pushed down. */
const LOWEST_GRIP = 0.45;

const pullUp = through(
  [0, { at: [0, 0.8, -0.04], head: [-22, 0, 0], legL: [14, 3, 35], legR: [2, 3, 18] }],
  [0.25, { at: [0, 0.74, -0.16], chest: [8, 0, 0], legL: [50, 8, 85], legR: [15, 4, 30] }],
  [
    0.6,
    {
      at: [0, 0.76, -0.12],
      hips: [30, 0, 0],
      chest: [30, 0, 0],
      head: [-40, 0, 0],
      legL: [120, 30, 130],
      legR: [35, 4, 35],
      scarf: 50,
    },
  ],
  [
    1,
    {
      at: [0, 0.58, -0.05],
      hips: [22, 0, 0],
      chest: [14, 0, 0],
      head: [-25, 0, 0],
      legL: [75, 6, 85],
      legR: [45, 6, 90],
      scarf: 60,
    },
  ],
);

/**
 * A hand that stays on the ledge as the figure rises past it.
 * @param {number} t
 * @returns {Limb}
 */
const onLedge = (t) => ({
  to: [0.38, Math.max(HEIGHT * (1 - t / RISE), LOWEST_GRIP), HAND_AT_WALL + 0.04],
});

/** @type {Moves} */
export const holds = {
  wallSlide: [
    0.4,
    (t) => ({
      at: [0, 0.7 + 0.006 * wave(3 * t), -0.14],
      chest: [-4, -20, 0],
      head: [8, -25, 0],
      armL: { to: [0.22, 1.55, HAND_AT_WALL] },
      armR: [-35, 50 + 6 * wave(t), 35],
      legL: { to: [0.14, 0.55, 0.14], toes: -65 },
      legR: { to: [0.14, 0.24, 0.09], toes: -45 },
      scarf: 140,
    }),
  ],
  hang: [
    2,
    (t) => ({
      at: [0, 0.8, -0.04 + 0.01 * wave(t)],
      head: [-22, 0, 0],
      ...arms(onLedge(0)),
      legL: [14 + 8 * wave(t), 3, 35],
      legR: [2 - 8 * wave(t), 3, 18],
      scarf: 30,
    }),
  ],
  mantle: [0.6, (t) => ({ ...pullUp(t), ...arms(onLedge(t)) })],
  climb: [
    CLIMB_DURATION,
    (t) => ({
      at: [0.025 * wave(t), 0.72, -0.16],
      chest: [4, 0, 5 * wave(t + 0.25)],
      head: [-20, 0, 0],
      armL: onRungs(t, 0.3, 1.08, HAND_AT_WALL),
      armR: onRungs(t + 0.5, 0.3, 1.08, HAND_AT_WALL),
      legL: onRungs(t + 0.5, 0.15, 0.18, FOOT_AT_WALL),
      legR: onRungs(t, 0.15, 0.18, FOOT_AT_WALL),
    }),
    (2 * PULL) / CLIMB_DURATION,
  ],
  tread: [
    1.3,
    (t) => ({
      at: [0, 0.76 + 0.025 * wave(t), 0],
      hips: [10, 0, 0],
      head: [-12, 0, 0],
      ...arms([35 + 30 * wave(t), 58, 30 + 20 * wave(t - 0.2)]),
      legL: [35 + 22 * wave(t), 10, 60 + 30 * wave(t + 0.2)],
      legR: [35 - 22 * wave(t), 10, 60 - 30 * wave(t + 0.2)],
      scarf: 80,
    }),
  ],
  swim: [
    1,
    (t) => ({
      at: [0, 1.02 + 0.02 * wave(t), -0.3],
      hips: [72, 0, 0],
      chest: [-4 + 5 * wave(t), 0, 0],
      head: [-50, 0, 0],
      // A breaststroke: out wide on the way back, and folded on the way forward.
      ...arms([115 + 55 * wave(t + 0.25), 32 + 26 * wave(t), 40 - 40 * wave(t + 0.1)]),
      legL: [22 * wave(2 * t), 5, 22 + 18 * wave(2 * t + 0.25)],
      legR: [-22 * wave(2 * t), 5, 22 - 18 * wave(2 * t + 0.25)],
      scarf: 40,
    }),
    3,
  ],
};
