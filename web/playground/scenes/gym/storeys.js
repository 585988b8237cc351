// The gym's storeys, and lanes that lead from one to the next.

import { archedWall, deck, NORTH, widen } from '../../kit/architecture.js';
import { flag } from '../../kit/ornaments.js';
import { around } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';

/** @import { Span } from '../../kit/shapes.js' */

/** Metres. The plaza is at 0. */
export const TERRACE = 3;
export const SUMMIT = 12;

/**
 * Lanes side by side that rise to a terrace, with an arch and a sign at the top of each. Its station
 * faces the second lane: the middle is a slot between two.
 * @param {string} title
 * @param {number} centreX
 * @param {{label: string, build(lane: {x: Span, topZ: number, height: number}): import('three').Object3D}[]} lanes
 * @returns {import('./level.js').Part}
 */
export function climbingLanes(title, centreX, lanes) {
  const [pitch, topZ, backZ] = [4, -4, -11];
  const x = around(centreX, pitch * lanes.length);
  /** @type {{y: Span, z: Span}} */
  const back = { y: [TERRACE, TERRACE + 5.5], z: [backZ - 1, backZ] };
  const middleOf = (/** @type {number} */ lane) => x[0] + pitch * (lane + 0.5);
  const pieces = [
    deck({ x, z: [back.z[0], topZ], top: TERRACE }),
    archedWall({ x, ...back, through: 'z', bays: lanes.length, width: 2.8, height: 3.8 }),
    ...widen(x, -0.5).map((x) => flag({ x, y: back.y[1], z: backZ - 0.5 })),
    sign(title, { x: centreX, y: back.y[1] + 1.05, z: backZ, height: 1.5 }),
    ...lanes.flatMap(({ label, build }, i) => [
      build({ x: around(middleOf(i), pitch - 1), topZ, height: TERRACE }),
      sign(label, { x: middleOf(i), y: TERRACE + 4.65, z: backZ }),
    ]),
  ];
  return { pieces, stations: [{ name: title, feet: { x: middleOf(1), y: 0, z: 9 }, yaw: NORTH }] };
}
