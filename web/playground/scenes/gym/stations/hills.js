import { MathUtils } from 'three';
import { deck } from '../../../kit/architecture.js';
import { tree } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { block, ghost } from '../../../kit/shapes.js';
import { signpost } from '../../../kit/sign.js';
import { terrain } from '../../../kit/terrain.js';
import { TERRACE } from '../storeys.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** @type {{x: Span, z: Span}} */
const PLOT = { x: [-57, -11], z: [-59, -21] };

const HILLS = [
  { x: -40, z: -41, radius: 19, height: 8 },
  { x: -21, z: -45, radius: 11, height: 3 },
  { x: -27, z: -29, radius: 7, height: 1.3 },
];

const TREES = [
  { x: -41, z: -42, height: 8 },
  { x: -37.5, z: -45, height: 6 },
  { x: -44, z: -38, height: 5.5 },
  { x: -51, z: -28, height: 7 },
  { x: -48, z: -25, height: 5 },
  { x: -31, z: -54, height: 7 },
  { x: -14, z: -33, height: 6 },
  { x: -14.5, z: -52, height: 7.5 },
];

/** Metres over which the hills level out to meet the rim. */
const SHORE = 5;

/** @type {(x: number, z: number) => number} */
export function heightAt(x, z) {
  const hills = HILLS.reduce((sum, hill) => {
    const distance = Math.hypot(x - hill.x, z - hill.z);
    return sum + hill.height * (1 - MathUtils.smoothstep(distance, 0, hill.radius));
  }, 0);
  const ripples = 0.2 * (1 + Math.sin(0.7 * x + Math.sin(0.4 * z)) * Math.cos(0.6 * z));
  const inland = Math.min(x - PLOT.x[0], PLOT.x[1] - x, z - PLOT.z[0], PLOT.z[1] - z);
  return TERRACE + (hills + ripples) * MathUtils.smoothstep(inland, 0, SHORE);
}

/** @returns {import('../level.js').Part} */
export function hills() {
  const { mesh, heightfield } = terrain(palette.grass, { ...PLOT, heightAt });
  // The rim is a little lower, so that the two do not flicker where the turf is level.
  const rim = TERRACE - 0.05;
  return {
    stations: [{ name: 'Terrain', feet: { x: -20, y: TERRACE, z: -16 }, yaw: 0.4 }],
    heightfields: [{ ...heightfield, userData: mesh.userData }],
    pieces: [
      ghost(mesh),
      deck({ x: [-58, -10], z: [-60, -20], top: rim }),
      block(palette.wood, { x: [-22, -18], y: [TERRACE - 0.4, TERRACE], z: [-20, -12] }),
      ...TREES.map((place) => tree({ ...place, y: heightAt(place.x, place.z) })),
      signpost('Terrain', { x: -25, y: rim, z: -20.5, yaw: 0.6 }),
    ],
  };
}
