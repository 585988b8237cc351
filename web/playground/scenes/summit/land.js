// The shape of the island: cliffs and hills, with the paths and the ruins' floors cut into them.

import { CatmullRomCurve3, Line3, MathUtils, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { FOUNDATION } from '../../kit/architecture.js';
import {
  COLONNADE,
  COURT,
  FALL_LIMIT,
  FORECOURT,
  PASSAGE,
  PATH,
  SIDE_PATH,
  SPAWN,
  TOWER,
} from './map.js';

/** @import { Vec3 } from 'surefoot' */

/** Metres. */
export const PATH_HALF_WIDTH = 1.5;
/** Metres from a path's middle: the ground is level with it, and then has its own shape again. */
const [VERGE, BANK] = [2.3, 6];
/** Metres down for each one out. Nothing can walk up it. */
const CLIFF_SLOPE = 2.8;

/** Flat tops with a cliff all round. */
const MESAS = [
  { x: 0, y: 0, z: 32, radius: 23 },
  { x: -17, y: 0.5, z: 10, radius: 27 },
  { x: 7, y: 0.5, z: 8, radius: 17 },
  { x: 0, y: 0, z: 49, radius: 10 },
  { x: -25, y: 3, z: -14, radius: 18 },
  { x: -5, y: 7, z: -19, radius: 19 },
  { x: -12, y: 8, z: -34, radius: 15 },
  { x: 6, y: 9, z: -30, radius: 14 },
  { x: 12, y: 11, z: -19, radius: 8 },
  { ...TOWER, radius: 12 },
];

const HILLS = [
  { x: 0, z: 54, radius: 13, height: 3 },
  { x: -16, z: 35, radius: 11, height: 3.4 },
  { x: 16, z: 37, radius: 9, height: 2.4 },
  { x: -33, z: 24, radius: 10, height: 3.5 },
  { x: -15, z: 5, radius: 12, height: 3 },
  { x: 10, z: 6, radius: 10, height: 2.2 },
  { x: -40, z: -14, radius: 9, height: 3 },
  { x: -19, z: -26, radius: 9, height: 3 },
];

/** Level ground, with its half sizes. */
const FLOORS = [
  { ...SPAWN.feet, halfX: 1, halfZ: 1 },
  { ...COURT, halfX: 7, halfZ: 7 },
  { ...COURT, z: 24, halfX: 6, halfZ: 5 },
  { ...COLONNADE, halfX: 4.5, halfZ: 9.5 },
  { ...PASSAGE, halfX: 7.5, halfZ: 4 },
  { ...TOWER, halfX: 7, halfZ: 7 },
  { ...FORECOURT, halfX: 4, halfZ: 4 },
];
/** Metres over which a floor meets the ground around it. */
const FLOOR_SKIRT = 3.5;

const perlin = new ImprovedNoise();

/** @type {(x: number, z: number, wavelength: number) => number} From about -1 to 1. */
export const noise = (x, z, wavelength) => perlin.noise(x / wavelength, 0.5, z / wavelength);

/** @param {Vec3[]} points */
export const curveThrough = (points) =>
  new CatmullRomCurve3(points.map((point) => new Vector3().copy(point)));

const STRETCHES = [PATH, SIDE_PATH].flatMap((path) => {
  const points = curveThrough(path).getPoints(3 * (path.length - 1));
  return points.slice(1).map((to, i) => {
    const from = points[i];
    return { from, to, plan: new Line3(from.clone().setY(0), to.clone().setY(0)) };
  });
});

/**
 * How far the middle of the nearest path is, seen from above, and its height there.
 * @param {number} x
 * @param {number} z
 */
export function nearestPath(x, z) {
  const [point, onPath] = [new Vector3(x, 0, z), new Vector3()];
  let nearest = { distance: Infinity, y: 0 };
  for (const { from, to, plan } of STRETCHES) {
    const share = plan.closestPointToPointParameter(point, true);
    const distance = plan.at(share, onPath).distanceTo(point);
    if (distance < nearest.distance) nearest = { distance, y: MathUtils.lerp(from.y, to.y, share) };
  }
  return nearest;
}

/** @type {(x: number, z: number) => number} */
function wildHeightAt(x, z) {
  const crags = 3 * noise(x, z, 11) + 1.1 * noise(x, z, 3.7);
  const tops = MESAS.map((mesa) => {
    const beyond = Math.hypot(x - mesa.x, z - mesa.z) - mesa.radius + crags;
    // A ramp with its corner rounded, so that the turf rolls over the edge.
    return mesa.y - (CLIFF_SLOPE * (beyond + Math.hypot(beyond, 1))) / 2;
  });
  const hills = HILLS.reduce((sum, hill) => {
    const distance = Math.hypot(x - hill.x, z - hill.z);
    return sum + hill.height * (1 - MathUtils.smoothstep(distance, 0, hill.radius));
  }, 0);
  return Math.max(FOUNDATION, Math.max(...tops) + hills + 0.7 * noise(x, z, 7));
}

/** @type {(x: number, z: number) => number} */
export function heightAt(x, z) {
  const path = nearestPath(x, z);
  const wildness = MathUtils.smoothstep(path.distance, VERGE, BANK);
  let height = MathUtils.lerp(path.y, wildHeightAt(x, z), wildness);
  for (const floor of FLOORS) {
    const share = MathUtils.smoothstep(distanceFrom(floor, x, z), 0, FLOOR_SKIRT);
    height = MathUtils.lerp(floor.y, height, share);
  }
  return height;
}

/** @type {(floor: (typeof FLOORS)[number], x: number, z: number) => number} */
function distanceFrom(floor, x, z) {
  const [outX, outZ] = [Math.abs(x - floor.x) - floor.halfX, Math.abs(z - floor.z) - floor.halfZ];
  return Math.hypot(Math.max(outX, 0), Math.max(outZ, 0));
}

/** @type {(x: number, z: number) => boolean} Whether it is gentle turf, clear of the ruins. */
export function isOpenGround(x, z) {
  if (FLOORS.some((floor) => distanceFrom(floor, x, z) < FLOOR_SKIRT)) return false;
  const y = heightAt(x, z);
  return y > FALL_LIMIT && Math.hypot(heightAt(x + 1, z) - y, heightAt(x, z + 1) - y) < 0.45;
}

/** @type {(x: number, z: number) => Vec3} */
export const onGround = (x, z) => ({ x, y: heightAt(x, z), z });
