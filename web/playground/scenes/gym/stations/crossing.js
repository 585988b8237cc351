// Where two ways cross: a tunnel at the foot of the slide, and beams from terrace to terrace over it.

import { deck, NORTH, WEST } from '../../../kit/architecture.js';
import { palette } from '../../../kit/palette.js';
import { around, block } from '../../../kit/shapes.js';
import { sign, signpost } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** Metres. */
const HEAD_ROOM = 1.2;
const MIDDLE_Z = -8;

/** @type {{x: Span, width: number}[]} */
const BEAMS = [
  { x: [4, 10], width: 0.4 },
  { x: [-10, -4], width: 0.2 },
];

/** @returns {import('../level.js').Part} */
export function tunnel() {
  const z = around(MIDDLE_Z, 6);
  const label = `Tunnel ${HEAD_ROOM} m`;
  return {
    stations: [{ name: 'Tunnel', feet: { x: 0, y: 0, z: 2 }, yaw: NORTH }],
    pieces: [
      deck({ x: [-4, 4], z: [-15, -4], top: 0 }),
      ...[-3.5, 3.5].map((x) =>
        block(palette.plaster, { x: around(x, 1), y: [0, TERRACE - 0.25], z }),
      ),
      block(palette.jump, { x: [-3, 3], y: [HEAD_ROOM, TERRACE - 0.25], z }),
      block(palette.floor, { x: [-4, 4], y: [TERRACE - 0.25, TERRACE], z }),
      sign(label, { y: 2, z: z[1], height: 0.8 }),
      sign(label, { y: 2, z: z[0], height: 0.8, yaw: Math.PI }),
    ],
  };
}

/** @returns {import('../level.js').Part} */
export function beams() {
  return {
    stations: [{ name: 'Beams', feet: { x: 13, y: TERRACE, z: MIDDLE_Z }, yaw: WEST }],
    pieces: BEAMS.flatMap(({ x, width }) => [
      block(palette.wood, { x, y: [TERRACE - 0.4, TERRACE], z: around(MIDDLE_Z, width) }),
      signpost(`Beam ${100 * width} cm`, {
        x: x[0] - 0.4,
        y: TERRACE,
        z: MIDDLE_Z + Math.sign(x[0]) * 2.4,
        yaw: WEST,
      }),
    ]),
  };
}
