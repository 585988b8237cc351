// Jumps, flips and falls.

import { MathUtils } from 'three';
import { arms, legs, through, wave } from './pose.js';
import { HIP_HEIGHT } from './skeleton.js';

/** @import { Moves } from './clips.js' */
/** @import { Animation, Pose, Turn } from './pose.js' */

/** @type {Partial<Pose>} */
const STRETCHED = { ...arms([160, 25, 5]), ...legs([-5, 2, 5]), head: [-12, 0, 0] };

/** @type {Partial<Pose>} */
const TUCKED = {
  chest: [30, 0, 0],
  head: [18, 0, 0],
  ...arms([55, 14, 60]),
  ...legs([115, 8, 130]),
  scarf: 70,
  eyes: 0.3,
};

/** @type {Partial<Pose>} */
const OPENED = { ...arms([10, 85, 20]), legL: [25, 6, 40], legR: [5, 6, 25], scarf: 120 };

/** @type {Partial<Pose>} */
const STAR = { ...arms([0, 135, 0]), ...legs([0, 35, 0]), scarf: 60 };

/** Metres from the hips up to the middle of its weight, which is what a flip turns about. */
const CENTRE = 0.28;

/**
 * Turns a whole animation about, between two of its moments. It should start once the clip has
 * blended in: out of another flip, the blend would otherwise change which way round it goes.
 * @param {Turn} turn
 * @param {[number, number]} span
 * @param {Animation} animation
 * @returns {Animation}
 */
function spun(turn, [start, end], animation) {
  return (t) => {
    const time = MathUtils.clamp(MathUtils.inverseLerp(start, end, t), 0, 1);
    // Half eased: a full ease would whip through the middle too fast to be seen.
    const share = (time + MathUtils.smoothstep(time, 0, 1)) / 2;
    const hips = /** @type {Turn} */ (turn.map((angle) => angle * share));
    const [bow, , tip] = hips.map(MathUtils.degToRad);
    const up = HIP_HEIGHT + CENTRE * (1 - Math.cos(bow) * Math.cos(tip));
    return { ...animation(t), hips, at: [-CENTRE * Math.sin(tip), up, -CENTRE * Math.sin(bow)] };
  };
}

const somersault = through([0, STRETCHED], [0.25, TUCKED], [0.62, TUCKED], [0.9, OPENED]);

/** @type {Partial<Pose>} */
const COILED = { hips: [18, 0, 0], ...arms([-35, 25, 50]), ...legs([55, 6, 100]), scarf: 40 };

/**
 * @param {Partial<Pose>} pose
 * @returns {Moves[string]}
 */
const springTo = (pose) => [0.3, through([0, COILED], [0.55, pose])];

/** @type {Moves} */
export const air = {
  jump: springTo({
    chest: [-4, 12, 0],
    head: [-10, -10, 0],
    armL: [-45, 20, 35],
    armR: [128, 18, 20],
    legL: [80, 4, 100],
    legR: [-18, 2, 20],
    scarf: 40,
  }),
  doubleJump: springTo({
    hips: [-6, 0, 0],
    chest: [-12, 0, 0],
    head: [-14, 0, 0],
    ...arms([215, 42, 0]),
    ...legs([-12, 14, 60]),
    scarf: 55,
  }),
  wallJump: springTo({
    hips: [22, 0, 0],
    head: [-25, 0, 0],
    armL: [150, 25, 10],
    armR: [-55, 30, 20],
    legL: [-30, 4, 10],
    legR: [85, 4, 110],
    scarf: 50,
  }),
  wallKick: springTo({
    hips: [-18, 0, 0],
    chest: [10, -20, 0],
    head: [0, 20, 0],
    armL: [40, 85, 30],
    armR: [-35, 70, 30],
    legL: [25, 6, 120],
    legR: [85, 4, 0],
    scarf: 70,
  }),
  fall: [
    0.6,
    (t) => ({
      hips: [5, 0, 0],
      head: [12, 0, 0],
      armL: [50 + 15 * wave(t), 125 + 12 * wave(t + 0.25), 15],
      armR: [50 - 15 * wave(t), 125 - 12 * wave(t + 0.25), 15],
      legL: [48 + 14 * wave(t), 8, 65],
      legR: [8 - 14 * wave(t), 8, 55],
      scarf: 135,
      eyes: 1.25,
    }),
  ],
  airJump: [0.45, spun([360, 0, 0], [0.1, 0.95], through([0, TUCKED], [0.6, TUCKED], [1, OPENED]))],
  tripleJump: [1, spun([720, 0, 0], [0.05, 0.85], somersault)],
  backflip: [1, spun([-360, 0, 0], [0.05, 0.8], somersault)],
  sideFlip: [
    1,
    spun([0, 0, 360], [0.05, 0.8], through([0, COILED], [0.2, STAR], [0.7, STAR], [0.95, OPENED])),
  ],
  longJump: [
    0.7,
    through(
      [0, COILED],
      [
        0.3,
        {
          hips: [42, 0, 0],
          head: [-35, 0, 0],
          ...arms([-65, 35, 10]),
          legL: [110, 4, 35],
          legR: [-25, 4, 35],
          scarf: 60,
        },
      ],
      [0.95, { chest: [22, 0, 0], ...arms([95, 15, 10]), ...legs([70, 6, 25]), scarf: 90 }],
    ),
  ],
  dive: springTo({
    at: [0, 0.5, -0.3],
    hips: [92, 0, 0],
    chest: [-6, 0, 0],
    head: [-45, 0, 0],
    ...arms([172, 16, 0]),
    ...legs([-6, 3, 12]),
    scarf: 40,
  }),
  groundPound: [
    0.32,
    spun(
      [360, 0, 0],
      [0.16, 0.8],
      through(
        [0, TUCKED],
        [0.6, TUCKED],
        [
          1,
          {
            chest: [8, 0, 0],
            ...arms([-20, 140, 20]),
            ...legs([88, 22, 10]),
            scarf: 150,
            eyes: 0.3,
          },
        ],
      ),
    ),
  ],
  glide: [
    1.6,
    (t) => ({
      at: [-0.03 * wave(t), HIP_HEIGHT, -0.08],
      hips: [10, 0, 3 * wave(t)],
      head: [-6, 0, 0],
      ...arms([180, 16, 0]),
      legL: [-5 + 14 * wave(t), 4, 35],
      legR: [-5 - 14 * wave(t), 4, 35],
      scarf: 85,
      canopy: 1 + 0.02 * wave(2 * t),
    }),
  ],
  hover: [
    2,
    (t) => ({
      at: [0, 0.76 + 0.04 * wave(t), 0],
      ...arms([-5, 35 + 6 * wave(t - 0.2), 20]),
      legL: [60, 3, 105],
      legR: [-4 + 4 * wave(t), 3, 12],
      scarf: 60,
    }),
  ],
  fly: [
    1,
    (t) => ({
      at: [0, 0.9 + 0.02 * wave(t), -0.25],
      hips: [76, 0, 0],
      chest: [-6, 0, 3 * wave(t)],
      head: [-50, 0, 0],
      armL: [-12, 16, 10],
      armR: [168, 12, 0],
      legL: [30, 2, 75],
      legR: [-6, 2, 8 + 5 * wave(2 * t)],
      scarf: 50,
    }),
    8,
  ],
};
