// Guesses a level's unit and which way is up, since files rarely say and often lie.

import { Vector3 } from 'three';
import { boundsOf, forEachTriangle } from './triangles.js';

/** @import { Triangles } from 'surefoot/three' */

/** @typedef {{scale: number, up: 'y' | 'z'}} Fit `scale` is metres to one unit of the file. */

/** In the file's units. A smaller level is in metres, since in centimetres it would be a cupboard. */
const MAX_SURELY_METRES = 400;

/**
 * The least `wall` height or level `size`, in the file's units, that calls for each scale. At the
 * next scale up, such walls would be 10 m or more, and such a level kilometres wide.
 */
const SMALL_UNITS = [
  { scale: 0.001, wall: 1000, size: 200_000 },
  { scale: 0.01, wall: 60, size: 20_000 },
];

/** Of a unit normal, along the up axis. */
const MAX_WALL_LEAN = 0.1;

/** Z must have this many times the area facing it that Y has, since Y is the rule. */
const Z_UP_MARGIN = 1.2;

/**
 * @param {Triangles} triangles
 * @param {{mayBeZUp: boolean}} format
 * @returns {Fit}
 */
export function guessFit(triangles, { mayBeZUp }) {
  const size = boundsOf(triangles).getSize(new Vector3());
  const up = mayBeZUp && size.z < size.y && facesZ(triangles) ? 'z' : 'y';

  const longest = Math.max(...size);
  if (longest <= MAX_SURELY_METRES) return { scale: 1, up };
  const wall = usualWallHeight(triangles, up);
  const unit = SMALL_UNITS.find((least) => wall >= least.wall || longest >= least.size);
  return { scale: unit?.scale ?? 1, up };
}

/**
 * Floors and ceilings all face one axis, while walls are shared between the other two.
 * @param {Triangles} triangles
 */
function facesZ(triangles) {
  const facing = { y: 0, z: 0 };
  forEachTriangle(triangles, (triangle, { y, z }) => {
    const area = triangle.getArea();
    facing.y += area * y * y;
    facing.z += area * z * z;
  });
  return facing.z > Z_UP_MARGIN * facing.y;
}

/**
 * The geometric mean, by area, so that neither trim nor one tower decides. 0 with no walls.
 * @param {Triangles} triangles
 * @param {Fit['up']} up
 */
function usualWallHeight(triangles, up) {
  let [logSum, areaSum] = [0, 0];
  forEachTriangle(triangles, (triangle, normal) => {
    const { a, b, c } = triangle;
    const area = triangle.getArea();
    const height = Math.max(a[up], b[up], c[up]) - Math.min(a[up], b[up], c[up]);
    if (area === 0 || Math.abs(normal[up]) > MAX_WALL_LEAN) return;
    logSum += area * Math.log(height);
    areaSum += area;
  });
  return areaSum > 0 ? Math.exp(logSum / areaSum) : 0;
}
