// Notches that narrow to a point, and a pillar to circle.

import { MathUtils } from 'three';
import { wall, WEST } from '../../../kit/architecture.js';
import { palette } from '../../../kit/palette.js';
import { around, pillar as cylinder, slab } from '../../../kit/shapes.js';
import { sign, signpost } from '../../../kit/sign.js';

const NOTCHES = [
  { degrees: 20, z: 16 },
  { degrees: 40, z: 11.5 },
  { degrees: 60, z: 5.5 },
];

/** @returns {import('../level.js').Part} */
export function corners() {
  const [mouthX, tipX, backX] = [-27.5, -31.5, -32];
  const z = around(10.5, 17);
  const notches = NOTCHES.flatMap(({ degrees, z }) => {
    const halfWidth = (mouthX - tipX) * Math.tan(MathUtils.degToRad(degrees / 2));
    return [
      [mouthX, z + halfWidth],
      [tipX, z],
      [mouthX, z - halfWidth],
    ];
  });
  const outline = [[backX, z[0]], [backX, z[1]], [mouthX, z[1]], ...notches, [mouthX, z[0]]];
  return {
    stations: [{ name: 'Corners', feet: { x: -20, y: 0, z: 11 }, yaw: WEST }],
    pieces: [
      slab(palette.blocked, { y: [0, 2.4], outline }),
      wall({ x: [backX - 1, backX], y: [0, 5], z }),
      sign('Corners', { x: backX, y: 5.9, z: 10.5, yaw: WEST, height: 1.3 }),
      ...NOTCHES.map(({ degrees, z }) =>
        sign(`${degrees}°`, { x: backX, y: 4, z, yaw: WEST, height: 0.8 }),
      ),
    ],
  };
}

/** @returns {import('../level.js').Part} */
export function pillar() {
  const at = { x: -11.5, z: 15 };
  return {
    stations: [{ name: 'Pillar', feet: { x: -9.5, y: 0, z: 24.5 }, yaw: 0.1 }],
    pieces: [
      cylinder(palette.paving, { ...at, radius: 3, height: 0.02 }),
      cylinder(palette.plaster, { ...at, radius: 1, height: 8 }),
      cylinder(palette.structure, { ...at, y: 8, radius: 1, topRadius: 1.3, height: 0.4 }),
      cylinder(palette.structure, { ...at, y: 8.4, radius: 1.3, height: 0.2 }),
      cylinder(palette.jump, { ...at, y: 8.6, radius: 0.8, topRadius: 0, height: 1.4 }),
      signpost('Pillar', { x: -8.2, z: 14.5, yaw: 0.4 }),
    ],
  };
}
