// All of the figure's clips, each named for the role that an animator will find it for.

import { air } from './air.js';
import { gaits } from './gaits.js';
import { ground } from './ground.js';
import { holds } from './holds.js';
import { bake } from './pose.js';

/**
 * By role: seconds, the animation, and the metres a second that it shows, if it travels.
 * @typedef {Record<string, [number, import('./pose.js').Animation, number?]>} Moves
 */

const moves = Object.entries({ ...gaits, ...ground, ...air, ...holds });

export const clips = moves.map(([role, [duration, animation]]) => bake(role, duration, animation));

/** @param {number} scale The figure's. */
export function speedsAt(scale) {
  return Object.fromEntries(
    moves.flatMap(([role, [, , speed]]) => (speed ? [[role, speed * scale]] : [])),
  );
}
