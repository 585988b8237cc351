// Things that line up with no axis.

import { palette } from '../../../kit/palette.js';
import { around, block, pillar, placed } from '../../../kit/shapes.js';
import { signpost } from '../../../kit/sign.js';

const CRATES = [
  { size: 1, x: 17, z: 17, yaw: 0.5 },
  { size: 1, x: 18.6, z: 14.6, yaw: 1.1 },
  { size: 2, x: 21, z: 16.5, yaw: 0.35 },
  { size: 1, x: 21, y: 2, z: 16.5, yaw: 1 },
  { size: 2, x: 24.6, y: -0.5, z: 18.5, yaw: 0.9, tilt: 0.45 },
  { size: 1, x: 23.4, z: 14.4, yaw: 0.2 },
];

const DISCS = [
  { radius: 1.3, height: 0.25, x: 18, z: 21, color: palette.walk },
  { radius: 1.1, height: 0.7, x: 20.6, z: 20, color: palette.jump },
  { radius: 1.6, height: 0.6, x: 22.6, y: -0.1, z: 23, yaw: -1.2, tilt: 0.3, color: palette.walk },
  { radius: 1, height: 1.5, x: 26, z: 22.5, color: palette.jump },
];

/**
 * A box in a frame of battens.
 * @param {number} size
 */
function crate(size) {
  const batten = 0.12 * size;
  const [whole, inner] = [around(0, size), around(0, size - batten / 2)];
  const between = around(0, size - 2 * batten);
  const rims = [-1, 1].map((side) => around((side * (size - batten)) / 2, batten));
  const battens = rims.flatMap((a) =>
    rims.flatMap((b) => [
      { x: whole, y: a, z: b },
      { x: a, y: between, z: b },
      { x: a, y: b, z: between },
    ]),
  );
  const boxes = [{ x: inner, y: inner, z: inner }, ...battens];
  return placed({ y: size / 2 }, ...boxes.map((spans) => block(palette.wood, spans)));
}

/** @returns {import('../level.js').Part} */
export function crates() {
  return {
    stations: [{ name: 'Crates and discs', feet: { x: 13.5, y: 0, z: 23.5 }, yaw: -1.05 }],
    pieces: [
      ...CRATES.map(({ size, ...place }) => placed(place, crate(size))),
      ...DISCS.map(({ radius, height, color, ...place }) =>
        placed(place, pillar(color, { radius, height })),
      ),
      signpost('Crates and discs', { x: 22.6, z: 20.6, yaw: -1.2 }),
    ],
  };
}
