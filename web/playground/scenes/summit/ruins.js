// The ruins along the path. Each leaves the camera less room than the one before.

import { EAST, NORTH } from '../../kit/architecture.js';
import { bunting, disc, flag } from '../../kit/ornaments.js';
import { palette } from '../../kit/palette.js';
import { arcade, around, block, ghost, pillar, placed, prism } from '../../kit/shapes.js';
import { sign, signpost } from '../../kit/sign.js';
import { onGround } from './land.js';
import { beside, COLONNADE, COURT, COURT_RADIUS, FORK, PASSAGE, START } from './map.js';
import {
  BRICK,
  brokenWall,
  column,
  COLUMN_HEIGHT,
  DARK_STONE,
  FOOTING,
  notice,
  ROOF,
  STONE,
} from './masonry.js';

/** @import { Part } from './level.js' */

/** Metres. A lintel in the passage's middle is lower still, and must be crouched under. */
const PASSAGE_HEIGHT = 2.4;
const LINTEL_HEIGHT = 1.35;

/** @returns {Part} */
export function court() {
  const stretches = [
    { turn: -0.68, heights: [0.6, 1.2, 1.8, 1.2], height: COLUMN_HEIGHT },
    { turn: 0, heights: [2.4, 3, 1.8, 0.6], height: 2.2 },
    { turn: 0.68, heights: [1.2, 0.6, 1.2, 1.8], height: COLUMN_HEIGHT },
  ];
  // They keep most kicks in.
  const walls = [-1, 1].flatMap((side) =>
    stretches.map(({ turn, heights, height }) =>
      placed(
        { yaw: (side * Math.PI) / 2 + turn },
        placed(
          { z: -COURT_RADIUS - 0.6, yaw: EAST },
          brokenWall({ x: around(0, 0.7), z: around(0, 5), heights }),
        ),
        column({ x: side * 2.95, z: -COURT_RADIUS - 0.4, height }),
      ),
    ),
  );
  return {
    stations: [{ name: 'Cubes', feet: { ...beside(COURT, 0, 6), y: 0.05 }, yaw: NORTH }],
    pieces: [
      placed(
        COURT,
        pillar(palette.paving, { y: FOOTING, radius: COURT_RADIUS, height: 0.05 - FOOTING }),
        disc(palette.floor, { y: 0.05, radius: 2.6 }),
        disc(ROOF, { y: 0.06, radius: 0.9 }),
        ...walls,
      ),
      ghost(signpost('Lock on and kick', { ...onGround(-3.2, 44), yaw: 0.2 })),
    ],
  };
}

/** @returns {Part} */
export function gate() {
  const [x, z] = [around(0, START.lineWidth + 1.5), around(0, 1.2)];
  const arches = {
    through: /** @type {const} */ ('z'),
    bays: 3,
    width: 2.6,
    height: 4.2 - FOOTING,
  };
  return {
    stations: [{ name: 'The fork', feet: beside(FORK, 0, 3), yaw: NORTH }],
    pieces: [
      placed(
        START.feet,
        arcade(STONE, { x, y: [FOOTING, 5], z, ...arches }),
        block(DARK_STONE, { x: [x[0] - 0.2, 2.6], y: [5, 5.4], z: around(0, 1.6) }),
        sign('To the summit', { y: 4.85, z: 0.8, height: 0.9 }),
        flag({ x: x[0] + 0.5, y: 5.4, z: 0 }),
      ),
      ghost(signpost('← The path', { ...onGround(-2.4, 15.2), height: 0.8 })),
      ghost(signpost('Short cut →', { ...onGround(2.4, 15.2), height: 0.8 })),
    ],
  };
}

/** @returns {Part} */
export function colonnade() {
  const [aisle, pitch] = [2.1, 2.4];
  const rows = [
    [4, 4, 4, 4, 4, 4, 4],
    [4, 4, 4, 4, 1.3, 2.6, 4],
  ];
  const columns = rows.flatMap((heights, row) =>
    heights.map((height, i) =>
      column({ x: around(0, 2 * aisle)[row], z: pitch * (3 - i), height }),
    ),
  );
  const [eaves, front] = [COLUMN_HEIGHT + 0.5, 3 * pitch + 0.6];
  /** @type {(x: number, from: number, to: number) => import('three').Object3D} */
  const beam = (x, from, to) =>
    block(STONE, { x: around(x, 0.9), y: [COLUMN_HEIGHT, eaves], z: [from, to] });
  /** @type {(color: string, x: [number, number], half: number, y: number) => import('three').Object3D} */
  const gable = (color, x, half, y) =>
    prism(color, {
      x,
      outline: [
        [-half, y],
        [0, y + half / 2],
        [half, y],
      ],
    });
  const fallen = pillar(palette.plaster, { radius: 0.4, height: 2.4, sides: 10 });
  return {
    stations: [{ name: 'Colonnade', feet: beside(COLONNADE, 0, 9.5), yaw: NORTH }],
    pieces: [
      placed(
        COLONNADE,
        block(palette.paving, { x: around(0, 6.4), y: [FOOTING, 0.15], z: around(0, 17) }),
        ...columns,
        beam(-aisle, -front, front),
        beam(aisle, -0.6, front),
        placed(
          { yaw: EAST },
          gable(ROOF, [2, front - 0.4], 3.2, eaves),
          gable(STONE, [front - 0.4, front], 3.4, eaves),
        ),
        placed({ y: COLUMN_HEIGHT - 0.3, z: -3 * pitch }, bunting(2 * aisle)),
        placed({ x: 3.5, y: 0.4, z: -4, yaw: 0.4, tilt: Math.PI / 2 }, fallen),
        brokenWall({ x: [-4.5, -3.9], z: [-6, 6], heights: [1.2, 2.4, 3.6, 3, 1.8, 0.6] }),
      ),
    ],
  };
}

/** @returns {Part} */
export function passage() {
  const [length, width, roof] = [12, 2.2, 4.2];
  const vault = { through: /** @type {const} */ ('z'), width, height: PASSAGE_HEIGHT - FOOTING };
  /** @type {(z: number) => import('three').Object3D} Light comes in between them. */
  const bay = (z) =>
    arcade(BRICK, { x: around(0, 5), y: [FOOTING, 3.2], z: around(z, 2.4), ...vault });
  const fronts = around(0, length - 1).flatMap((z) => [
    arcade(STONE, { x: around(0, 9), y: [FOOTING, roof], z: around(z, 1), ...vault }),
    ...[-4, -2, 0, 2, 4].map((x) =>
      block(BRICK, { x: around(x, 1), y: [roof, roof + 0.7], z: around(z, 1) }),
    ),
  ]);
  const sides = around(0, 4).map((x) =>
    block(DARK_STONE, { x: around(x, 0.8), y: [FOOTING, 3], z: around(0, length - 2) }),
  );
  return {
    stations: [{ name: 'Low passage', feet: onGround(PASSAGE.x - 10, PASSAGE.z + 0.2), yaw: EAST }],
    pieces: [
      placed(
        { ...PASSAGE, yaw: EAST },
        ...fronts,
        ...sides,
        ...[-3.3, 0, 3.3].map(bay),
        block(palette.wood, { x: around(0, 3), y: [LINTEL_HEIGHT, 2.6], z: around(0, 2.6) }),
        sign('Crouch', { y: LINTEL_HEIGHT + 0.3, z: 1.3, height: 0.45 }),
        placed({ y: 2.85, z: length / 2 }, notice('Low passage', 'Crouch under the beam')),
      ),
    ],
  };
}
