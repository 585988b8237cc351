// The acrobat's way to the top of the tower: five obstacles, each too much for a plain jump.

import { presets } from 'surefoot';
import { EAST, FOUNDATION, NORTH, paint, WEST, widen } from '../../kit/architecture.js';
import { flag } from '../../kit/ornaments.js';
import { pad } from '../../kit/pad.js';
import { palette } from '../../kit/palette.js';
import { arcade, around, block, ghost, placed } from '../../kit/shapes.js';
import { beside, FINISH, FORECOURT, TOWER, TOWER_WIDTH } from './map.js';
import { BRICK, column, COLUMN_HEIGHT, notice, STONE } from './masonry.js';

/** @import { Span } from '../../kit/shapes.js' */

/**
 * Metres. With a ledge grab, the acrobat reaches 3.3 from a jump, 4 from a double jump, 4.9 from a
 * backflip and 5.7 from a triple jump.
 */
const [LEDGE_RISE, FLIP_RISE, TRIPLE_RISE] = [3, 4.3, 5.2];
const [GAP, CHIMNEY_WIDTH, LANE_WIDTH, CAP] = [8.5, 2.8, 6, 0.4];

const LEDGE_TOP = FORECOURT.y + LEDGE_RISE;
const RUNWAY_TOP = LEDGE_TOP + FLIP_RISE;
const LEAP_TOP = RUNWAY_TOP + TRIPLE_RISE;

/** The way goes east to `LANE_X`, and then north. */
const [LEDGE_X, LANE_X] = [FORECOURT.x + 3, 33];
const [TRIPLE_Z, GAP_Z] = [3, -7];
const [LANE, FIRST_LANE] = [around(LANE_X, LANE_WIDTH), around(FORECOURT.z, LANE_WIDTH)];
const [CHIMNEY_X, CHIMNEY_Z] = [around(LANE_X, CHIMNEY_WIDTH), around(TOWER.z, 5)];

const PADS = [
  {
    z: -2.2,
    label: 'Step here: acrobat',
    color: palette.beacon,
    tuning: presets.acrobat,
    message: 'You are the acrobat. The signs ahead teach the moves.',
  },
  {
    z: 2.6,
    label: 'Plain moves',
    color: palette.structure,
    tuning: presets.thirdPerson,
    message: 'Back to plain moves. The path needs no others.',
  },
];

/** @param {import('surefoot').Vec3} feet */
export const isPastPads = ({ x }) => x > LEDGE_X;

/**
 * A floor on arches that rise from the clouds. Its ends are sheer.
 * @param {{x: Span, z: Span, top: number, through?: 'x' | 'z', bays?: number}} options
 */
function pier({ x, z, top, through = 'x', bays = 1 }) {
  const [from, to] = through === 'x' ? z : x;
  const opening = { width: (to - from) / bays - 2, height: top - FOUNDATION - 1.6 };
  return [
    arcade(STONE, { x, y: [FOUNDATION, top - CAP], z, through, bays, ...opening }),
    block(palette.paving, { x, y: [top - CAP, top], z }),
  ];
}

/**
 * A stripe along an edge that is to be caught or jumped from, which faces +Z at the place.
 * @param {Parameters<typeof placed>[0]} place
 * @param {number} [width]
 */
function edge(place, width = LANE_WIDTH) {
  const stripe = block(palette.jump, {
    x: around(0, width + 0.02),
    y: [-CAP, 0.01],
    z: [-0.6, 0.01],
  });
  return ghost(placed(place, stripe));
}

/** @type {(title: string, advice: string, place: Parameters<typeof placed>[0] & {y: number}) => import('three').Object3D[]} */
const signedEdge = (title, advice, place) => [
  edge(place),
  placed({ ...place, y: place.y - 1.8 }, notice(title, advice)),
];

/** @returns {import('./level.js').Part} */
export function shortCut() {
  const [top, landingZ] = [FINISH.feet.y, GAP_Z - GAP];
  /** @type {Span} */
  const aqueductX = [TOWER.x + TOWER_WIDTH / 2, CHIMNEY_X[0] - 3];
  /** @type {(name: string, x: number, y: number, z: number, yaw: number) => import('../index.js').Station} */
  const station = (name, x, y, z, yaw) => ({ name, feet: { x, y, z }, yaw });

  return {
    stations: [
      { name: 'Ledge grab', feet: beside(FORECOURT, -3, 0), yaw: EAST },
      station('Backflip', LEDGE_X + 2.5, LEDGE_TOP, FORECOURT.z, EAST),
      station('Triple jump', LANE_X, RUNWAY_TOP, FORECOURT.z + 1, NORTH),
      station('Long jump', LANE_X, LEAP_TOP, TRIPLE_Z - 2, NORTH),
      station('Wall kick', LANE_X, LEAP_TOP, landingZ - 2, NORTH),
    ],
    pieces: [
      ...PADS.map(({ z, ...options }) =>
        placed({ ...beside(FORECOURT, -1, z), yaw: EAST }, ...pad(options)),
      ),

      ...pier({ x: [LEDGE_X, LANE[0]], z: FIRST_LANE, top: LEDGE_TOP, through: 'z' }),
      ...signedEdge('Ledge grab', 'Jump, and keep pushing', {
        x: LEDGE_X,
        y: LEDGE_TOP,
        z: FORECOURT.z,
        yaw: EAST,
      }),

      ...pier({ x: LANE, z: FIRST_LANE, top: RUNWAY_TOP, through: 'z' }),
      ...signedEdge('Backflip', 'Stand, crouch, jump, then push', {
        x: LANE[0],
        y: RUNWAY_TOP,
        z: FORECOURT.z,
        yaw: EAST,
      }),

      ...pier({ x: LANE, z: [TRIPLE_Z, FIRST_LANE[0]], top: RUNWAY_TOP, bays: 2 }),
      // Where each of the three jumps starts, at the acrobat's walking speed.
      ...[13.2, 8.9, 3.7].map((ahead) =>
        paint(palette.jump, {
          x: widen(LANE, -2),
          y: RUNWAY_TOP,
          z: around(TRIPLE_Z + ahead, 0.8),
        }),
      ),
      ...pier({ x: LANE, z: [GAP_Z, TRIPLE_Z], top: LEAP_TOP }),
      ...signedEdge('Triple jump', 'Run, and jump as you land, twice', {
        x: LANE_X,
        y: LEAP_TOP,
        z: TRIPLE_Z,
      }),

      edge({ x: LANE_X, y: LEAP_TOP, z: GAP_Z, yaw: Math.PI }),
      ...widen(LANE, -0.6).map((x) => column({ x, y: LEAP_TOP, z: GAP_Z + 1.4 })),
      placed(
        { x: LANE_X, y: LEAP_TOP + COLUMN_HEIGHT + 0.3, z: GAP_Z + 1.4 },
        notice('Long jump', 'Run, crouch, and jump at once'),
      ),
      ...pier({ x: LANE, z: [CHIMNEY_Z[0], landingZ], top: LEAP_TOP }),
      edge({ x: LANE_X, y: LEAP_TOP, z: landingZ }),

      block(BRICK, {
        x: [aqueductX[1], CHIMNEY_X[0]],
        y: [FOUNDATION, top],
        z: widen(CHIMNEY_Z, 0.05),
      }),
      block(BRICK, {
        x: [CHIMNEY_X[1], LANE[1] + 0.05],
        y: [LEAP_TOP, top + 3],
        z: widen(CHIMNEY_Z, 0.05),
      }),
      block(STONE, { x: CHIMNEY_X, y: [LEAP_TOP, top - 1], z: [CHIMNEY_Z[0], CHIMNEY_Z[0] + 0.4] }),
      placed(
        { x: LANE_X, y: LEAP_TOP + 2.6, z: CHIMNEY_Z[0] + 0.4 },
        notice('Wall kick', 'Jump as you hit', 0.72),
      ),
      edge({ x: CHIMNEY_X[0], y: top, z: TOWER.z, yaw: WEST }, 5.1),
      flag({ x: LANE[1] - 0.8, y: top + 3, z: TOWER.z }),

      ...pier({ x: aqueductX, z: around(TOWER.z, 3), top, through: 'z', bays: 3 }),
    ],
  };
}
