// Tells a level from the cube, sphere or dome of sky around it, by shape: names cannot be trusted,
// and the two may be one mesh.

import { collectTriangles } from 'surefoot/three';
import { Vector3 } from 'three';
import { boundsOf } from './triangles.js';

/** @import { Mesh } from 'three' */
/** @import { Triangles } from 'surefoot/three' */

/** Shares of the sky's radius. A coarse sphere's bounds miss some of its vertices by this much. */
const SHELL_THICKNESS = 0.1;
/** Furniture touches its room, and a level stays well clear of its sky. */
const MAX_LEVEL_REACH = 0.8;

/** @param {Vector3} offset */
const outInSphere = (offset) => offset.length();
/** @param {Vector3} offset */
const outInCube = ({ x, y, z }) => Math.max(Math.abs(x), Math.abs(y), Math.abs(z));

/**
 * The same triangles if there is no sky.
 * @param {Triangles} triangles
 * @returns {Triangles}
 */
export function withoutSkybox(triangles) {
  const { positions, indices } = triangles;
  const bounds = boundsOf(triangles);
  const radius = (bounds.max.x - bounds.min.x) / 2;
  // Measured from the top, since a dome has no lower half.
  const centre = bounds.getCenter(new Vector3()).setY(bounds.max.y - radius);
  const offset = new Vector3();
  // A room is wider than it is tall.
  const isCubic = Math.abs(centre.y - bounds.min.y - radius) < SHELL_THICKNESS * radius;

  for (const measure of isCubic ? [outInSphere, outInCube] : [outInSphere]) {
    const reachOf = (/** @type {number} */ vertex) =>
      measure(offset.fromArray(positions, 3 * vertex).sub(centre)) / radius;
    const isLevel = (/** @type {number} */ vertex) => reachOf(vertex) < MAX_LEVEL_REACH;
    const isSky = (/** @type {number} */ vertex) => Math.abs(reachOf(vertex) - 1) < SHELL_THICKNESS;
    // A corner must be of the same kind as its triangle's first.
    const isApart = indices.every((vertex, i) =>
      isLevel(indices[i - (i % 3)]) ? isLevel(vertex) : isSky(vertex),
    );
    if (isApart && indices.some(isLevel)) return { positions, indices: indices.filter(isLevel) };
  }
  return triangles;
}

/**
 * Keeps the sky from shading the level, from being lost in the fog, and from being solid.
 * @param {import('three').Object3D} model
 * @param {Triangles} level Its triangles, less the sky's.
 */
export function setSkyApart(model, level) {
  const bounds = boundsOf(level);
  for (const mesh of /** @type {Mesh[]} */ (model.getObjectsByProperty('isMesh', true))) {
    const triangles = collectTriangles(mesh);
    if (triangles.indices.length === 0 || bounds.containsBox(boundsOf(triangles))) continue;
    mesh.castShadow = false;
    for (const material of [mesh.material].flat()) Object.assign(material, { fog: false });
    const isOnlySky = withoutSkybox(triangles) === triangles;
    if (isOnlySky) mesh.userData.surefoot = 'ignore';
  }
}
