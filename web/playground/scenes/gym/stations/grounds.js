// What joins the stations: the balcony that the player starts on, the plaza, and the court.

import { archedWall, deck, NORTH, paint, SOUTH, wall } from '../../../kit/architecture.js';
import { bunting, shrub, tree } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { around, block, ghost, pillar, placed, slab, stairs } from '../../../kit/shapes.js';
import { TERRACE } from '../storeys.js';

/** @import { Span } from '../../../kit/shapes.js' */

const BALCONY = 4;

export const spawn = { feet: { x: 0, y: BALCONY, z: 26.5 }, yaw: NORTH };

/**
 * A raised lawn with a kerb, and trees on it.
 * @param {{x: Span, z: Span, y: number}} bed
 * @param {{x: number, z: number, height: number}[]} trees
 */
function lawn({ x, z, y }, trees) {
  const kerb = 0.25;
  return placed(
    { y },
    block(palette.paper, { x, y: [0, 0.15], z }),
    block(palette.grass, {
      x: [x[0] + kerb, x[1] - kerb],
      y: [0, 0.2],
      z: [z[0] + kerb, z[1] - kerb],
    }),
    ...trees.map((place) => tree({ ...place, y: 0.2 })),
  );
}

/** @returns {import('../level.js').Part} */
export function balcony() {
  const flight = stairs(palette.paving, {
    x: [-4, 4],
    topZ: 0,
    height: BALCONY,
    rise: 0.2,
    tread: 0.4,
  });
  return {
    stations: [{ name: 'Balcony', ...spawn }],
    pieces: [
      deck({ x: [-8, 8], z: [26, 35], top: BALCONY }),
      placed({ z: 26, yaw: SOUTH }, flight),
      ...[-6, 6].map((x) => wall({ x: around(x, 4), y: [BALCONY, BALCONY + 0.7], z: [26, 26.4] })),
      archedWall({
        x: [-8, 8],
        y: [BALCONY, BALCONY + 5],
        z: [34, 35],
        through: 'z',
        bays: 4,
        width: 2.8,
        height: 3.8,
      }),
    ],
  };
}

/** @returns {import('../level.js').Part} */
export function plaza() {
  return {
    pieces: [
      deck({ x: [-33, 33], z: [-4, 26], top: 0 }),
      paint(palette.paving, { x: [-3, 3], z: [-4, 4] }),
      paint(palette.paving, { x: [-3, 3], z: [5, 9] }),
      paint(palette.paving, { x: [-27, 27], z: [9, 12] }),
      paint(palette.paving, { x: [-3, 3], z: [12, 18] }),
      placed({ z: 11 }, ...compassRose()),
      placed({ y: TERRACE + 5.3, z: -11.5 }, bunting(20)),
      ...[-1, 1].flatMap((side) => [
        lawn({ x: around(7 * side, 4), z: [-2, 8], y: 0 }, [{ x: 7.7 * side, z: 0, height: 5 }]),
        shrub({ x: 7.6 * side, y: 0.2, z: 6.4, height: 1.1 }),
        shrub({ x: 6.5 * side, y: 0.2, z: 5.4, height: 0.7 }),
        lawn({ x: around(5.5 * side, 3), z: [18, 26], y: 0 }, []),
        shrub({ x: 5.5 * side, y: 0.2, z: 19.3, height: 1.2 }),
      ]),
      wall({ x: [8, 33], y: [0, 0.7], z: [25.5, 26] }),
    ],
  };
}

/** Each layer is a little above the last, so that they do not flicker. */
function compassRose() {
  const discs = [
    pillar(palette.structure, { radius: 4, height: 0.015 }),
    pillar(palette.plaster, { radius: 3.5, height: 0.02 }),
  ];
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => {
    const [color, length, top] =
      i % 2 ? [palette.structure, 2.2, 0.025] : [palette.jump, 3.3, 0.03];
    const outline = [
      [0, 0],
      [-0.6, 0.6],
      [0, length],
      [0.6, 0.6],
    ];
    return placed({ yaw: (i * Math.PI) / 4 }, slab(color, { y: [0, top], outline }));
  });
  return [...discs, ...points].map(ghost);
}

/**
 * Between the stairs and the lift, with a path east to the pool.
 * @returns {import('../level.js').Part}
 */
export function court() {
  const trees = [-19.5, -15].map((z, i) => ({ x: 36.5, z, height: 7 + 1.5 * i }));
  return {
    pieces: [
      deck({ x: [10, 38], z: [-36, -12], top: TERRACE }),
      paint(palette.paving, { x: [11, 14], z: [-36, -12], y: TERRACE }),
      paint(palette.paving, { x: [14, 42], z: [-25.5, -22.5], y: TERRACE }),
      lawn({ x: [35, 38], z: [-21.5, -13], y: TERRACE }, trees),
    ],
  };
}
