// The tower on the summit. Four flights of a narrow stair wind between its core and its walls.

import { NORTH } from '../../kit/architecture.js';
import { disc } from '../../kit/ornaments.js';
import { palette } from '../../kit/palette.js';
import { arcade, around, block, pillar, placed, stairs } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';
import { beside, TOWER, TOWER_HEIGHT, TOWER_WIDTH } from './map.js';
import { BRICK, DARK_STONE, FOOTING, ROOF, STONE } from './masonry.js';

/** @import { Span } from '../../kit/shapes.js' */

/** Metres from the middle: to the core's face, and to the wall's inside and outside. */
const [CORE, INSIDE, OUTSIDE] = [2.2, 4.4, TOWER_WIDTH / 2];
/** Metres. */
const FLIGHT_HEIGHT = TOWER_HEIGHT / 4;
const SLAB = 0.4;
const STEP_COUNT = 10;

/** @type {Span} */
const STAIRWELL = [CORE, INSIDE];
/** @type {Span} */
const WALL = [INSIDE, OUTSIDE];

/** It hangs on the north-east corner, outside the stair. */
function turret() {
  const [radius, sides] = [0.9, 10];
  return placed(
    { x: OUTSIDE + 0.1, y: TOWER_HEIGHT, z: -OUTSIDE - 0.1 },
    pillar(DARK_STONE, { y: -2.4, radius: 0.2, topRadius: radius, height: 1.2, sides }),
    pillar(palette.plaster, { y: -1.2, radius, height: 2.8, sides }),
    pillar(ROOF, { y: 1.6, radius: radius + 0.3, topRadius: 0, height: 2, sides }),
  );
}

/**
 * One side, built as the east one: a flight, the landing that it leads to, and the wall beside both.
 * @param {number} index Anticlockwise from the east, seen from above.
 */
function side(index) {
  const [foot, head] = [index * FLIGHT_HEIGHT, (index + 1) * FLIGHT_HEIGHT];
  const step = { rise: FLIGHT_HEIGHT / STEP_COUNT, tread: (2 * CORE) / STEP_COUNT };
  const [hasDoor, meetsAqueduct] = [index === 3, index === 0];
  /** @type {Span} */
  const z = [hasDoor ? -CORE : -INSIDE, OUTSIDE];
  const sill = TOWER_HEIGHT - 3.2;
  /** @type {(y: Span, z: Span, bays: number, width: number, height: number) => import('three').Object3D} */
  const pierced = (y, z, bays, width, height) =>
    arcade(STONE, { x: WALL, y, z, through: 'x', bays, width, height });
  const merlons = [-2.2, 0, 2.2]
    .filter((z) => !meetsAqueduct || z !== 0)
    .map((z) => {
      const x = /** @type {Span} */ ([INSIDE - 0.1, OUTSIDE + 0.2]);
      return block(DARK_STONE, { x, y: [TOWER_HEIGHT, TOWER_HEIGHT + 0.9], z: around(z, 1.2) });
    });
  return placed(
    { yaw: (index * Math.PI) / 2 },
    placed(
      { y: foot },
      stairs(palette.walk, { x: STAIRWELL, topZ: -CORE, height: FLIGHT_HEIGHT, ...step }),
    ),
    block(palette.walk, { x: STAIRWELL, y: [head - SLAB, head], z: [-INSIDE, -CORE] }),
    block(STONE, { x: WALL, y: [FOOTING, sill], z }),
    ...(hasDoor ? [pierced([FOOTING, sill], [-INSIDE, -CORE], 1, 1.9, 3 - FOOTING)] : []),
    pierced([sill, TOWER_HEIGHT], [-INSIDE, OUTSIDE], 3, 1.1, 2.2),
    ...merlons,
    turret(),
  );
}

/** @returns {import('./level.js').Part} */
export function tower() {
  const [core, apron] = [around(0, 2 * CORE), around(0, TOWER_WIDTH + 4)];
  /** @type {Span} */
  const roof = [TOWER_HEIGHT - SLAB, TOWER_HEIGHT];
  const doorX = (CORE + INSIDE) / 2;
  return {
    stations: [{ name: 'Tower stair', feet: beside(TOWER, doorX, OUTSIDE + 1), yaw: NORTH }],
    pieces: [
      placed(
        TOWER,
        ...[0, 1, 2, 3].map(side),
        block(palette.paving, {
          x: apron,
          y: [FOOTING, 0.04],
          z: apron,
        }),
        block(BRICK, { x: core, y: [0, roof[0]], z: core }),
        block(palette.paving, { x: [-CORE, INSIDE], y: roof, z: [-INSIDE, CORE] }),
        disc(ROOF, { y: TOWER_HEIGHT, radius: 1.7 }),
        disc(palette.jump, { y: TOWER_HEIGHT + 0.01, radius: 1.3 }),
        sign('Up', { x: doorX, y: 3.6, z: OUTSIDE, height: 0.7 }),
      ),
    ],
  };
}
