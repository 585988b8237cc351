// The lido, east of the court: a pool with steps at its shallow end, and a bank all round.

import { Box3, Vector3 } from 'three';
import { deck, EAST, FOUNDATION, frame, wall, widen } from '../../../kit/architecture.js';
import { shrub } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { placed, prism } from '../../../kit/shapes.js';
import { signpost } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** @type {{x: Span, z: Span}} */
export const POOL = { x: [43, 60], z: [-28, -20] };

/** Metres. In `firstPerson` a body swims in 1.26 m of water, and climbs a bank of 0.7 m. */
const SURFACE = TERRACE - 0.25;
const SHALLOW = { depth: 1, untilX: 48 };
const DEEP = { depth: 5, fromX: 53 };
const STEPS = { count: 4, tread: 0.4 };
const RIM_WIDTH = 0.6;

/** @typedef {typeof water} Water */
export const water = {
  box: new Box3(
    new Vector3(POOL.x[0], SURFACE - DEEP.depth, POOL.z[0]),
    new Vector3(POOL.x[1], SURFACE, POOL.z[1]),
  ),
  shallow: SHALLOW,
  deep: DEEP,
};

/** The bottom, from the steps to the deep end. */
function bed() {
  const rise = (TERRACE - SURFACE + SHALLOW.depth) / STEPS.count;
  const steps = Array.from({ length: STEPS.count }, (_, i) =>
    [i, i + 1].map((edge) => [POOL.x[0] + edge * STEPS.tread, TERRACE - (i + 1) * rise]),
  ).flat();
  const outline = [
    [POOL.x[0], FOUNDATION],
    // The last of them is the shallow end's floor.
    ...steps.slice(0, -1),
    [SHALLOW.untilX, SURFACE - SHALLOW.depth],
    [DEEP.fromX, SURFACE - DEEP.depth],
    [POOL.x[1], SURFACE - DEEP.depth],
    [POOL.x[1], FOUNDATION],
  ];
  const across = prism(palette.tile, { x: [-POOL.z[1], -POOL.z[0]], outline });
  return placed({ yaw: Math.PI / 2 }, across);
}

/** @returns {import('../level.js').Part} */
export function pool() {
  const hole = { x: widen(POOL.x, RIM_WIDTH), z: widen(POOL.z, RIM_WIDTH) };
  const [signZ, lip] = [hole.z[1] + 0.2, TERRACE - 0.15];
  return {
    stations: [{ name: 'Pool', feet: { x: 38.5, y: TERRACE, z: -24 }, yaw: EAST }],
    water: water.box,
    pieces: [
      deck({ x: [38, 66], z: [-36, -12], top: TERRACE, hole }),
      ...frame(palette.tile, { ...hole, y: [FOUNDATION, lip] }, POOL),
      ...frame(palette.paper, { ...hole, y: [lip, TERRACE] }, POOL),
      bed(),
      signpost(`Pool ${SHALLOW.depth} m`, { x: 46, y: TERRACE, z: signZ, yaw: EAST }),
      signpost(`Pool ${DEEP.depth} m`, { x: 55, y: TERRACE, z: signZ, yaw: EAST, height: 0.8 }),
      wall({ x: [26, 66], y: [TERRACE, TERRACE + 0.7], z: [-12.4, -12] }),
      ...[42, 47, 52, 57].map((x) => shrub({ x, y: TERRACE, z: -13.4, height: 1.2 })),
    ],
  };
}
