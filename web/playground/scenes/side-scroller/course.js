// The course, as it is seen from the side. It runs toward +X, in metres.
//
// It only climbs until the glide, so no obstacle can be flown over from an earlier height. Past the
// chimney its ground floats: any wall within reach could be climbed by wall jumps and air jumps.

import { Vector2 } from 'three';

/** @import { Traits } from 'surefoot' */
/** @import { Span } from '../../kit/shapes.js' */

/**
 * @typedef {object} Block
 * @property {'tower' | 'island' | 'wall' | 'crate' | 'shelf' | 'ice' | 'belt' | 'trampoline'} kind
 * @property {Span} x
 * @property {Span} y
 * @property {Partial<Traits>} [traits]
 */

/** @typedef {{x: Span, y: Span, wind: import('surefoot').Vec3}} Draught */

/** Where towers meet the clouds. */
export const BASE = -26;
export const ISLAND_DEPTH = 2.4;

/** @type {(kind: Block['kind'], x: Span, y: Span, traits?: Block['traits']) => Block} */
const block = (kind, x, y, traits) => ({ kind, x, y, traits });
/** @type {(x: Span, top: number) => Block} */
const tower = (x, top) => block('tower', x, [BASE, top]);
/** @type {(x: Span, top: number) => Block} */
const island = (x, top) => block('island', x, [top - ISLAND_DEPTH, top]);
/** @type {(x: Span, top: number) => Block} */
const shelf = (x, top) => block('shelf', x, [top - 0.3, top], { oneWay: true });

export const BLOCKS = [
  tower([-14, 18], 0),
  block('wall', [-14, -7], [0, 4]),
  block('crate', [12, 14], [0, 1.5]),
  tower([22, 32], 0),
  tower([32, 42], 3.5),
  tower([46, 60], 1.7),
  block('ice', [46, 60], [1.7, 2], { friction: 0.1 }),
  tower([63, 86], 2),

  tower([90, 105], 2),
  block('wall', [99, 101], [3.3, 14]),
  tower([105, 115], 14),
  block('belt', [115, 127], [13.3, 14], { conveyor: { x: -4, y: 0, z: 0 } }),
  tower([127, 142], 14),
  block('trampoline', [136, 139.5], [14, 14.3], { bounceHeight: 10.5 }),
  shelf([135, 144], 23),
  island([144, 155], 23),

  island([178, 201], 32),
  island([194, 214], 41),

  island([250, 268], 33),
  shelf([271, 276], 33),
  island([286, 310], 31),
  block('crate', [308, 310], [31, 33]),
];

/** @type {Record<'gale' | 'geyser', Draught>} */
export const DRAUGHTS = {
  gale: { x: [75, 77], y: [2, 11], wind: { x: -12, y: 0, z: 0 } },
  geyser: { x: [188, 193], y: [32, 43], wind: { x: 0, y: 13, z: 0 } },
};

/** About the line that a glide takes, marked because its far end is out of sight. */
export const GLIDE_PATH = { from: new Vector2(219, 44.5), to: new Vector2(249, 37) };

export const RIDE_WIDTH = 4.5;
export const RIDE_DEPTH = 0.5;
/** Seconds. The lift is down each time that the ferry reaches it. */
export const RIDE_PERIOD = 6;

/** Between two places of the top's middle. `phase` is in round trips. */
export const RIDES = [
  { name: 'ferry', from: new Vector2(158, 23), to: new Vector2(169.5, 23), phase: 0 },
  { name: 'lift', from: new Vector2(175, 23), to: new Vector2(175, 32), phase: 0.42 },
];

export const SPAWN = { feet: { x: -2, y: 0, z: 0 }, yaw: 0 };

/** Each reaches the sky, so that no jump can miss it. */
const COLUMN = { yaw: 0, height: 40 };
/** @type {(name: string, x: number, y: number) => import('../../kit/run/rules.js').Checkpoint} */
const checkpoint = (name, x, y) => ({ name, feet: { x, y, z: 0 }, ...COLUMN });

export const ROUTE = [
  checkpoint('Start', 5, 0),
  checkpoint('Ice', 38, 3.5),
  checkpoint('Gale', 66, 2),
  checkpoint('Chimney', 91.5, 2),
  checkpoint('Conveyor', 108, 14),
  checkpoint('Trampoline', 130, 14),
  checkpoint('Ferry', 147, 23),
  checkpoint('Geyser', 181, 32),
  checkpoint('Glide', 200, 41),
  checkpoint('Last leap', 264, 33),
  checkpoint('Finish', 300, 31),
];

/** Metres below the lower end of a stretch. */
const FALL_DEPTH = 11;

/**
 * The height at which a fall is over.
 * @param {number} x
 */
export function fallLimitAt(x) {
  const last = Math.max(
    ROUTE.findLastIndex(({ feet }) => feet.x <= x),
    0,
  );
  return Math.min(...ROUTE.slice(last, last + 2).map(({ feet }) => feet.y)) - FALL_DEPTH;
}

/** @type {{x: number, y: number, lines: string[], action?: string}[]} `y` is the ground's. */
export const LESSONS = [
  { x: 12, y: 0, lines: ['Hold jump', 'to go higher'], action: 'jump' },
  { x: 27, y: 0, lines: ['Jump again', 'in the air'], action: 'jump' },
  { x: 53, y: 2, lines: ['Ice!'] },
  { x: 70.5, y: 2, lines: ['Dash through', 'the gale'], action: 'dash' },
  { x: 95.6, y: 2, lines: ['Crouch under,', 'then jump from', 'wall to wall'], action: 'crouch' },
  { x: 112.3, y: 14, lines: ['It runs', 'against you'] },
  { x: 133.2, y: 14, lines: ['Bounce up', 'through the', 'planks'] },
  { x: 152, y: 23, lines: ['Ride the ferry,', 'then the lift'] },
  { x: 185.2, y: 32, lines: ['Stand in', 'the geyser'] },
  {
    x: 209,
    y: 41,
    lines: ['To glide: jump,', 'jump again, then', 'press and hold'],
    action: 'jump',
  },
  { x: 273.5, y: 33, lines: ['Jump, jump,', 'dash!'], action: 'dash' },
];
