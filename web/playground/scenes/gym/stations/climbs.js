// Two ways up to the diving board: a ladder on its tower, and a wall with a bridge from its top.

import { MathUtils } from 'three';
import { NORTH } from '../../../kit/architecture.js';
import { flag } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { arcade, around, block, ghost, marked, pillar, placed } from '../../../kit/shapes.js';
import { sign, signpost } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';
import { POOL } from './pool.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** Metres. */
const HEIGHT = 6;
const TOP = TERRACE + HEIGHT;
const RUNG_PITCH = 0.3;

/** @type {{x: Span, z: Span}} */
const TOWER = { x: [POOL.x[1] + 1, POOL.x[1] + 5], z: [-26, -22] };
/** @type {{x: Span, z: Span}} */
const CLIFF = { x: [51, 66], z: [-36, -33] };

/** @type {Span} Of the floors that lie on top. */
const FLOOR = [TOP - 0.3, TOP];
const HOLD_COLORS = [palette.jump, palette.paper, palette.blocked, palette.ride];

/** It stands on the origin against a wall at z = 0. A flat board is climbed; rungs are only drawn. */
function rungs() {
  /** @type {Span} */
  const z = [0.06, 0.12];
  const rails = [-0.5, 0.5].map((x) =>
    block(palette.paper, { x: around(x, 0.08), y: [0, HEIGHT + 0.9], z }),
  );
  const bars = Array.from({ length: Math.round(HEIGHT / RUNG_PITCH) - 1 }, (_, i) =>
    block(palette.paper, { x: [-0.46, 0.46], y: around((i + 1) * RUNG_PITCH, 0.05), z }),
  );
  const board = block(palette.climb, { x: [-0.6, 0.6], y: [0, HEIGHT], z: [0, 0.06] });
  return [marked('ladder', board), ...[...rails, ...bars].map(ghost)];
}

/** @returns {import('../level.js').Part} */
export function ladder() {
  const [x, z] = [TOWER.x[0] + 2, TOWER.z[1]];
  const opening = { width: 2.2, height: 4 };
  return {
    stations: [{ name: 'Ladder', feet: { x, y: TERRACE, z: z + 6.5 }, yaw: NORTH }],
    pieces: [
      arcade(palette.plaster, { ...TOWER, y: [TERRACE, FLOOR[0]], through: 'x', ...opening }),
      block(palette.structure, { ...TOWER, y: FLOOR }),
      placed({ x, y: TERRACE, z }, ...rungs()),
      signpost(`Ladder ${HEIGHT} m`, { x: x + 2.1, y: TERRACE, z: z + 0.4 }),
      block(palette.wood, {
        x: [TOWER.x[0] - 4, TOWER.x[0]],
        y: [TOP - 0.12, TOP],
        z: [-24.5, -23.5],
      }),
      ...around(-24, 3.4).map((z) => flag({ x: TOWER.x[1] - 0.3, y: TOP, z })),
    ],
  };
}

/**
 * Scattered over a face at z = 0, the same at every visit.
 * @param {Span} x
 */
function holds([from, to]) {
  const [columns, rows] = [to - from, HEIGHT - 1];
  return Array.from({ length: columns * rows }, (_, i) => {
    const [along, up] = [i, i + 100].map((seed) => 0.2 + 0.6 * MathUtils.seededRandom(seed));
    const place = { x: from + (i % columns) + along, y: 0.5 + Math.floor(i / columns) + up };
    const size = { radius: 0.1 + 0.1 * along, topRadius: 0.08, height: 0.09, sides: 5 };
    const hold = pillar(HOLD_COLORS[(i + Math.floor(4 * up)) % HOLD_COLORS.length], size);
    return ghost(placed({ ...place, tilt: Math.PI / 2 }, hold));
  });
}

/** @returns {import('../level.js').Part} */
export function climbingWall() {
  /** @type {Span} */
  const face = [52, 60];
  const z = CLIFF.z[1];
  const panel = block(palette.climb, { x: face, y: [0, HEIGHT], z: [-0.1, 0] });
  return {
    stations: [{ name: 'Climbing wall', feet: { x: 57.5, y: TERRACE, z: -28.7 }, yaw: -0.35 }],
    pieces: [
      block(palette.plaster, { ...CLIFF, y: [TERRACE, FLOOR[0]] }),
      block(palette.structure, { ...CLIFF, y: FLOOR }),
      placed({ y: TERRACE, z: z + 0.1 }, marked('climbable', panel), ...holds(face)),
      block(palette.wood, { x: around(TOWER.x[0] + 2, 2), y: FLOOR, z: [z, TOWER.z[0]] }),
      sign(`Climbing wall ${HEIGHT} m`, { x: face[1] + 2.2, y: TERRACE + 2.4, z, height: 0.6 }),
      ...[52, 65].map((x) => flag({ x, y: TOP, z: CLIFF.z[0] + 0.4 })),
    ],
  };
}
