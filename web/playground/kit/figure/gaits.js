// Walking and running in four directions. A planted foot moves at just the gait's speed.

import { MathUtils } from 'three';
import { wave } from './pose.js';
import { ANKLE_HEIGHT, HIP_WIDTH } from './skeleton.js';

/** @import { Animation, Limb } from './pose.js' */

/**
 * Metres, seconds and degrees.
 * @typedef {object} Gait
 * @property {number} speed
 * @property {number} duration Of two steps.
 * @property {number} stance The share of that for which a foot is planted.
 * @property {number} lift Of a foot.
 * @property {number} height Of the hips.
 * @property {number} bounce Of the hips: a runner's sink onto the planted foot, a walker's rise.
 * @property {number} bow
 * @property {number} swing Of the arms.
 * @property {number} elbow
 * @property {number} scarf
 */

/** @type {Record<string, Gait>} */
// prettier-ignore
const GAITS = {
  walk:       { speed: 1.3, duration: 0.76, stance: 0.54, lift: 0.1,  height: 0.67, bounce: -0.02, bow: 4,  swing: 28, elbow: 25, scarf: 35 },
  run:        { speed: 5,   duration: 0.62, stance: 0.2,  lift: 0.3,  height: 0.66, bounce: 0.045, bow: 14, swing: 55, elbow: 85, scarf: 75 },
  sprint:     { speed: 8,   duration: 0.5,  stance: 0.16, lift: 0.36, height: 0.64, bounce: 0.04,  bow: 30, swing: 75, elbow: 85, scarf: 70 },
  crouchWalk: { speed: 1.6, duration: 0.6,  stance: 0.5,  lift: 0.08, height: 0.35, bounce: 0.01,  bow: 66, swing: 18, elbow: 95, scarf: 25 },
};

/** The ending of a role's name, and its direction: right and forward. */
const DIRECTIONS = { '': [0, 1], Back: [0, -1], Left: [-1, 0], Right: [1, 0] };

/**
 * How far a foot is ahead of the hips, how high it is, and how far its toes point down.
 * @param {Gait} gait
 * @param {number} t 0 is the middle of its stance.
 */
function stepAt({ speed, duration, stance, lift }, t) {
  const stride = speed * duration;
  const sinceLanding = (t + stance / 2) % 1;
  const reach = (stride * stance) / 2;
  if (sinceLanding < stance) return { ahead: reach - stride * sinceLanding, up: 0, toes: 0 };

  // It trails on behind, kicks up, and swings out past where it will land.
  const swing = (sinceLanding - stance) / (1 - stance);
  const arc = Math.sin(Math.PI * swing);
  return {
    ahead: -reach * Math.cos(Math.PI * swing) - 0.8 * lift * wave(swing),
    up: lift * arc ** 0.7 * (1.3 - 0.6 * swing),
    toes: 240 * lift * arc * (1.3 - 1.9 * swing) + 90 * lift * wave(swing),
  };
}

/**
 * @param {Gait} gait
 * @param {number[]} direction
 * @returns {Animation}
 */
function animate(gait, [right, forward]) {
  const isLow = gait.bow > 45;
  const bow = isLow ? gait.bow : gait.bow * MathUtils.mapLinear(forward, -1, 1, -0.3, 1);
  const width = HIP_WIDTH + (isLow ? 0.06 : 0);

  /** @type {(t: number, out: number) => Limb} */
  function leg(t, out) {
    const { ahead, up, toes } = stepAt(gait, t);
    // Sideways, the leading leg keeps in front, so that the two can pass.
    const passing = 0.13 * out * right;
    return {
      to: [width + out * right * ahead, ANKLE_HEIGHT + up, forward * ahead + passing],
      toes: toes * (forward > 0 ? 1 : 0.3),
    };
  }

  return (t) => {
    const swing = gait.swing * wave(t) * (forward || 0.4);
    /** @type {(swing: number) => Limb} */
    const arm = (swing) => [swing + (isLow ? 30 : 0), 12, gait.elbow + 0.2 * swing];
    return {
      at: [0, gait.height - gait.bounce * wave(2 * t + 0.25), isLow ? -0.18 : 0],
      hips: [bow / 2, 0, 6 * right],
      chest: [bow / 2, -0.2 * swing, 0],
      head: [-0.7 * bow + 2 * wave(2 * t), 0.15 * swing, -4 * right],
      legL: leg(t, -1),
      legR: leg(t + 0.5, 1),
      armL: arm(swing),
      armR: arm(-swing),
      scarf: forward < 0 ? 30 : gait.scarf,
    };
  };
}

/** @type {import('./clips.js').Moves} */
export const gaits = {};
for (const [name, gait] of Object.entries(GAITS)) {
  for (const [side, direction] of Object.entries(DIRECTIONS)) {
    // In other directions a sprint borrows the run's.
    if (side && name === 'sprint') continue;
    gaits[name + side] = [gait.duration, animate(gait, direction), gait.speed];
  }
}
