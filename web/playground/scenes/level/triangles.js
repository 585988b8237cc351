// Ways to look over a level's triangles.

import { Box3, Triangle, Vector3 } from 'three';

/** @import { Triangles } from 'surefoot/three' */

/**
 * @param {Triangles} triangles
 * @param {number} index
 * @param {Triangle} target
 */
export function triangleAt({ positions, indices }, index, target) {
  target.a.fromArray(positions, 3 * indices[3 * index]);
  target.b.fromArray(positions, 3 * indices[3 * index + 1]);
  target.c.fromArray(positions, 3 * indices[3 * index + 2]);
  return target;
}

/**
 * @param {Triangles} triangles
 * @param {(triangle: Triangle, normal: Vector3, index: number) => void} visit Must keep neither.
 */
export function forEachTriangle(triangles, visit) {
  const triangle = new Triangle();
  const normal = new Vector3();
  for (let i = 0; i < triangles.indices.length / 3; i++) {
    visit(triangleAt(triangles, i, triangle), triangle.getNormal(normal), i);
  }
}

/**
 * Leaves out vertices that no triangle uses.
 * @param {Triangles} triangles
 */
export function boundsOf({ positions, indices }) {
  const bounds = new Box3();
  const point = new Vector3();
  for (const index of indices) bounds.expandByPoint(point.fromArray(positions, 3 * index));
  return bounds;
}
