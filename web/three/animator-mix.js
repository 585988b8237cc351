// How much of each motion shows a given velocity, and how fast they have to cycle.

import { MathUtils } from 'three';
import { ROLES, USUAL_HEIGHT } from './animator-table.js';

/** @import { Motion, Motions } from './animator-motions.js' */

/**
 * In body heights a second, as the body sees it.
 * @typedef {{forward: number, right: number}} Travel
 */

/** A smaller share is rounding, and not worth a clip's playing. */
const MIN_SHARE = 1e-6;

/** Times a clip's own rate. Any faster, limbs blur; it is better that the feet slip. */
const MAX_RATE = 3;

/** Of the speed. Well clear of 0, so that a plain sidestep does not flicker between the two. */
const BACKWARD_SHARE = 0.25;

/**
 * @param {Motions} motions
 * @param {string[]} roles
 * @param {Travel} travel
 * @returns {{shares: Map<Motion, number>, cadence: number}} The cadence is in cycles a second.
 */
export function mixFor(motions, roles, { forward, right }) {
  const speed = Math.hypot(forward, right);
  /** @type {Map<Motion, number>} */
  const shares = new Map();
  // What one cycle of the mix covers along each axis, and how long it takes as it was made.
  const stride = { forward: 0, right: 0 };
  let duration = 0;

  /** @type {(motion: Motion, share: number, axis: keyof Travel) => void} */
  function add(motion, share, axis) {
    if (share < MIN_SHARE) return;
    shares.set(motion, (shares.get(motion) ?? 0) + share);
    stride[axis] += share * motion.pace * motion.clip.duration;
    if (motion.pace > 0) duration += share * motion.clip.duration;
  }

  for (const [motion, share] of shareBySpeed(motions, roles, speed)) {
    const sideways = speed > 0 && sideOf(motions, motion, right < 0 ? 'Left' : 'Right');
    const sideShare = sideways ? Math.abs(right) / (Math.abs(right) + Math.abs(forward)) : 0;
    const isBackward = forward < (sideways ? 0 : -BACKWARD_SHARE * speed);
    const along = isBackward && (sideOf(motions, motion, 'Back') ?? motion.reversed);
    add(along || motion, share * (1 - sideShare), 'forward');
    if (sideways) add(sideways, share * sideShare, 'right');
  }

  const length = Math.hypot(stride.forward, stride.right);
  return { shares, cadence: length > 0 ? Math.min(speed / length, MAX_RATE / duration) : 0 };
}

/**
 * The two motions whose paces lie either side of a speed.
 * @param {Motions} motions
 * @param {string[]} roles
 * @param {number} speed
 * @returns {[Motion, number][]}
 */
function shareBySpeed(motions, roles, speed) {
  const rungs = roles.map((role) => {
    const motion = motions.nearest(role);
    return { motion, pace: motion.pace || (ROLES[role].speed ?? 0) / USUAL_HEIGHT };
  });
  rungs.sort((a, b) => a.pace - b.pace);
  const next = rungs.findIndex(({ pace }) => pace > speed);
  if (next <= 0) return [[rungs[next === 0 ? 0 : rungs.length - 1].motion, 1]];

  const [slower, faster] = [rungs[next - 1], rungs[next]];
  const share = MathUtils.inverseLerp(slower.pace, faster.pace, speed);
  return [
    [slower.motion, 1 - share],
    [faster.motion, share],
  ];
}

/**
 * A gait's clip for another direction. Rigs often have one for walking or running alone.
 * @param {Motions} motions
 * @param {Motion} motion
 * @param {string} side
 */
function sideOf(motions, { role }, side) {
  const own = motions.own(role + side);
  if (own || !['walk', 'run', 'sprint'].includes(role)) return own;
  // A walk's short steps cannot keep up with a run, which does better played in reverse.
  const walking = side === 'Back' ? undefined : motions.own(`walk${side}`);
  return motions.own(`run${side}`) ?? walking;
}
