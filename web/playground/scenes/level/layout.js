// Where a model goes at some scale and way up, and where in it a player can start.

import { Matrix4, Vector3 } from 'three';
import { findSpawns } from './find-spawns.js';
import { boundsOf } from './triangles.js';

/** @import { Box3 } from 'three' */
/** @import { Triangles } from 'surefoot/three' */

/**
 * @typedef {object} Layout
 * @property {Matrix4} matrix From the file's space to the world.
 * @property {Box3} bounds In the world.
 * @property {import('./find-spawns.js').Spawn[]} spawns The best first; at least one.
 * @property {Box3 | null} ground A slab to add under a model that has no floor of its own.
 */

/** Metres. In a wider level, floats are too coarse for the body's 2 mm skin. */
const MAX_SIZE = 50_000;

/** Metres. A level from further out, such as a survey in map coordinates, is brought to the origin. */
const MAX_DISTANCE = 20_000;

/** Metres of ground around a model, at least. */
const GROUND_MARGIN = 8;
/** Metres. Flush with a flat model, the ground would flicker through it. */
const GROUND_GAP = 0.01;

/**
 * Throws if the level would be too large.
 * @param {import('surefoot').World} scratch Empty, and left so.
 * @param {Triangles} triangles In the file's space.
 * @param {import('./guess-fit.js').Fit} fit
 * @param {import('./footing.js').Shape} shape
 * @returns {Layout}
 */
export function layOut(scratch, triangles, { scale, up }, shape) {
  const matrix = new Matrix4().makeRotationX(up === 'z' ? -Math.PI / 2 : 0);
  matrix.scale(new Vector3().setScalar(scale));
  const bounds = boundsOf(triangles).applyMatrix4(matrix);
  const size = Math.max(...bounds.getSize(new Vector3()));
  if (size > MAX_SIZE) {
    const [wide, most] = [size, MAX_SIZE].map((metres) => Math.ceil(metres / 1000));
    throw new RangeError(`it would be ${wide} km wide, and the most is ${most} km`);
  }
  const toOrigin = bounds.getCenter(new Vector3()).negate();
  if (toOrigin.length() > MAX_DISTANCE) {
    matrix.setPosition(toOrigin);
    bounds.translate(toOrigin);
  }

  const spawns = findSpawns(scratch, transform(triangles, matrix), shape);
  return { matrix, bounds, spawns, ground: null, ...(spawns.length === 0 && standBeside(bounds)) };
}

/**
 * @param {Triangles} triangles
 * @param {Matrix4} matrix
 */
function transform({ positions, indices }, matrix) {
  const moved = new Float64Array(positions.length);
  const point = new Vector3();
  for (let i = 0; i < moved.length; i += 3) {
    point.fromArray(positions, i).applyMatrix4(matrix).toArray(moved, i);
  }
  return { positions: moved, indices };
}

/** @param {Box3} bounds */
function standBeside(bounds) {
  const size = Math.max(...bounds.getSize(new Vector3()));
  const ground = bounds.clone().expandByScalar(GROUND_MARGIN + size);
  ground.max.y = bounds.min.y - GROUND_GAP;
  ground.min.y = ground.max.y - 1;
  const x = (bounds.min.x + bounds.max.x) / 2;
  const feet = new Vector3(x, bounds.min.y, bounds.max.z + (GROUND_MARGIN + size) / 2);
  return { ground, spawns: [{ feet, yaw: 0, isCovered: false }] };
}
