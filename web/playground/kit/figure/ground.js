// Standing, crouching and skating along the ground.

import { arms, legs, wave } from './pose.js';
import { ANKLE_HEIGHT } from './skeleton.js';

/** @import { Moves } from './clips.js' */

/** @type {Moves} */
export const ground = {
  idle: [
    4,
    (t) => ({
      at: [0.012 * wave(t), 0.695 + 0.01 * wave(2 * t), 0],
      chest: [2 + 1.5 * wave(2 * t - 0.1), 0, 0],
      head: [-2 * wave(2 * t - 0.2), 16 * wave(t) ** 3, 2 * wave(t)],
      ...arms([-4, 11 + 2 * wave(2 * t - 0.15), 24]),
      legL: { to: [0.16, ANKLE_HEIGHT, 0.06] },
      legR: { to: [0.16, ANKLE_HEIGHT, -0.06] },
      scarf: 30,
      eyes: Math.min(Math.abs(t - 0.5) * 40, 1),
    }),
  ],
  crouch: [
    2,
    (t) => ({
      at: [0, 0.32 + 0.008 * wave(t), -0.2],
      hips: [32, 0, 0],
      chest: [32 + 2 * wave(t), 0, 0],
      head: [-44, 0, 0],
      ...arms([35, 16, 95]),
      ...legs({ to: [0.2, ANKLE_HEIGHT, 0] }),
    }),
  ],
  slide: [
    0.5,
    (t) => ({
      at: [0, 0.21 + 0.005 * wave(3 * t), 0.1],
      hips: [-62, 0, 0],
      chest: [4, -12, 0],
      head: [38, 10, 0],
      armL: [110 + 5 * wave(t), 25, 30],
      armR: { to: [0.45, 0.09, -0.45] },
      legL: { to: [0.15, 0.14, 0.42], toes: -10 },
      legR: { to: [0.13, 0.15, 0.69], toes: -55 },
      scarf: 130,
    }),
  ],
  skid: [
    0.4,
    (t) => ({
      at: [0, 0.52, -0.1],
      hips: [-24, 20, 0],
      chest: [4, 15, 0],
      head: [14, -25, 0],
      armL: [-45 + 20 * wave(2 * t), 55, 30],
      armR: [95 - 20 * wave(2 * t), 35, 30],
      legL: { to: [0.2, ANKLE_HEIGHT, -0.05] },
      legR: { to: [0.12, 0.15, 0.38], toes: -30 },
      scarf: 120,
      eyes: 1.3,
    }),
  ],
  dash: [
    0.25,
    () => ({
      at: [0, 0.68, -0.1],
      hips: [48, 0, 0],
      chest: [12, 0, 0],
      head: [-45, 0, 0],
      ...arms([-42, 18, 5]),
      legL: [105, 0, 115],
      legR: [-12, 0, 18],
      scarf: 50,
      eyes: 0.45,
    }),
  ],
  bellySlide: [
    0.5,
    (t) => ({
      at: [0, 0.19, -0.3],
      hips: [88, 0, 0],
      chest: [-14, 0, 3 * wave(t)],
      head: [-45, 0, 0],
      ...arms([158, 28, 5]),
      legL: [-8, 10, 45 + 18 * wave(t)],
      legR: [-8, 10, 45 - 18 * wave(t)],
      scarf: 45,
    }),
  ],
};
