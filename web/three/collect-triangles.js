// Turns a three.js scene into world-space triangles, changing nothing in it.

import { nameOf } from './checks.js';
import { placementsOf } from './mesh-placements.js';
import { splitIntoPieces } from './pieces.js';

/** @import { Matrix4, Object3D } from 'three' */
/** @import { Placement } from './mesh-placements.js' */
/** @import { PlacedMesh } from './pieces.js' */

/**
 * @typedef {object} Triangles
 * @property {Float64Array} positions x, y and z of each vertex
 * @property {Uint32Array} indices three vertices for each triangle
 */

/**
 * The run of triangles that came from one mesh, or from one instance of it.
 * @typedef {object} Part
 * @property {Object3D} object
 * @property {number} [instanceId] only for an `InstancedMesh` or a `BatchedMesh`
 * @property {number} firstTriangle
 */

/**
 * The triangles of an object and all below it, in world space, ready for `world.addMesh`.
 *
 * Objects with `visible = false` count, as they do for a `Raycaster`, since that is how games hide
 * collision meshes. An `LOD` gives its finest level. Lines, points and sprites give nothing,
 * and nor do objects marked as ignored or as volumes.
 * @param {Object3D} object3D
 * @returns {Triangles}
 */
export function collectTriangles(object3D) {
  const solid = splitIntoPieces(object3D).filter(({ isTrigger }) => !isTrigger);
  const { positions, indices } = collectParts(solid.flatMap(({ meshes }) => meshes));
  return { positions, indices };
}

/**
 * The triangles of some meshes, with the parts that say where each came from.
 * @param {readonly PlacedMesh[]} meshes
 * @param {Matrix4} [toSpace] from the world into the space wanted, if that is another
 * @returns {Triangles & { parts: Part[] }}
 */
export function collectParts(meshes, toSpace) {
  /** @type {Placement[]} */
  const placements = [];
  const sharedShapes = new Map();
  for (const { mesh, matrix } of meshes) {
    for (const placement of placementsOf(mesh, matrix, sharedShapes)) {
      if (placement.shape.indices.length === 0 || isScaledToNothing(placement.matrix)) continue;
      if (toSpace) placement.matrix = toSpace.clone().multiply(placement.matrix);
      placements.push(placement);
    }
  }
  return merge(placements);
}

/**
 * The part that a triangle belongs to.
 * @param {readonly Part[]} parts from `collectParts`
 * @param {number} triangle
 */
export function findPart(parts, triangle) {
  let low = 0;
  let high = parts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (parts[middle].firstTriangle <= triangle) low = middle;
    else high = middle - 1;
  }
  return parts[low];
}

/**
 * Scaling to zero is the usual way to put an instance away; it must not leave a point to trip on.
 * @param {Matrix4} matrix
 */
export function isScaledToNothing(matrix) {
  return matrix.getMaxScaleOnAxis() === 0;
}

/**
 * @param {Placement[]} placements
 * @returns {Triangles & { parts: Part[] }}
 */
function merge(placements) {
  const lengthOf = (/** @type {keyof Triangles} */ name) =>
    placements.reduce((sum, { shape }) => sum + shape[name].length, 0);
  const positions = new Float64Array(lengthOf('positions'));
  const indices = new Uint32Array(lengthOf('indices'));

  let positionsAt = 0;
  let indicesAt = 0;
  const parts = placements.map((placement) => {
    const { object, instanceId, shape } = placement;
    const firstTriangle = indicesAt / 3;
    writePositions(placement, positions, positionsAt);
    writeIndices(placement, indices, indicesAt, positionsAt / 3);
    positionsAt += shape.positions.length;
    indicesAt += shape.indices.length;
    return { object, instanceId, firstTriangle };
  });
  return { positions, indices, parts };
}

/**
 * @param {Placement} placement
 * @param {Float64Array} target
 * @param {number} at
 */
function writePositions({ object, shape: { positions: p }, matrix }, target, at) {
  // Written out because it is faster than going through a Vector3.
  const m = matrix.elements;
  for (let i = 0; i < p.length; i += 3) {
    const x = m[0] * p[i] + m[4] * p[i + 1] + m[8] * p[i + 2] + m[12];
    const y = m[1] * p[i] + m[5] * p[i + 1] + m[9] * p[i + 2] + m[13];
    const z = m[2] * p[i] + m[6] * p[i + 1] + m[10] * p[i + 2] + m[14];
    if (!Number.isFinite(x + y + z)) {
      throw new RangeError(`vertices of ${nameOf(object)} must be finite, got ${x}, ${y}, ${z}`);
    }
    target[at + i] = x;
    target[at + i + 1] = y;
    target[at + i + 2] = z;
  }
}

/**
 * @param {Placement} placement
 * @param {Uint32Array} target
 * @param {number} at
 * @param {number} firstVertex
 */
function writeIndices({ shape: { indices }, matrix }, target, at, firstVertex) {
  // A mirror turns triangles inside out; swapping two corners turns them back.
  const swap = matrix.determinant() < 0 ? 1 : 0;
  for (let i = 0; i < indices.length; i += 3) {
    target[at + i] = firstVertex + indices[i];
    target[at + i + 1] = firstVertex + indices[i + 1 + swap];
    target[at + i + 2] = firstVertex + indices[i + 2 - swap];
  }
}
