// Turns a three.js scene into world-space triangles, changing nothing in it.

import { Matrix4, SkinnedMesh, Vector3 } from 'three';
import { nameOf } from './checks.js';
import { splitIntoPieces } from './pieces.js';
import { currentWorldMatrix } from './world-matrix.js';

/** @import { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Object3D, Skeleton } from 'three' */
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

/** @typedef {{ object: Mesh, instanceId?: number, shape: Triangles, matrix: Matrix4 }} Placement */
/** @typedef {{ start: number, count: number }} Range */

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
 * @param {Mesh} mesh
 * @param {Matrix4} matrix its world matrix
 * @param {Map<BufferGeometry, Triangles>} sharedShapes
 * @returns {Placement[]}
 */
function placementsOf(mesh, matrix, sharedShapes) {
  if (!mesh.geometry.attributes.position) return [];
  if ('isBatchedMesh' in mesh) return batchedPlacements(/** @type {BatchedMesh} */ (mesh), matrix);
  if ('isInstancedMesh' in mesh) {
    const instanced = /** @type {InstancedMesh} */ (mesh);
    const shape = shapeOf(mesh, sharedShapes);
    const length = Math.min(instanced.count, instanced.instanceMatrix.count);
    return Array.from({ length }, (_, id) => placeInstance(instanced, id, shape, matrix));
  }
  // Only a shader knows where these go. Wide lines, such as Line2, are meshes of this kind.
  if ('isInstancedBufferGeometry' in mesh.geometry) return [];

  const posed = 'skeleton' in mesh ? posedCopy(/** @type {SkinnedMesh} */ (mesh), matrix) : mesh;
  return [{ object: mesh, shape: shapeOf(posed, sharedShapes), matrix }];
}

/**
 * Reads a geometry once, however many meshes draw it the same way.
 * @param {Mesh} mesh
 * @param {Map<BufferGeometry, Triangles>} sharedShapes
 */
function shapeOf(mesh, sharedShapes) {
  if (isDeformed(mesh) || Array.isArray(mesh.material)) return readShape(mesh, drawnRanges(mesh));
  const shape = sharedShapes.get(mesh.geometry) ?? readShape(mesh, drawnRanges(mesh));
  sharedShapes.set(mesh.geometry, shape);
  return shape;
}

/** @param {Mesh} mesh */
function isDeformed(mesh) {
  return 'skeleton' in mesh || Boolean(mesh.morphTargetInfluences?.some(Boolean));
}

/**
 * @param {InstancedMesh | BatchedMesh} object
 * @param {number} instanceId
 * @param {Triangles} shape
 * @param {Matrix4} objectMatrix
 * @returns {Placement}
 */
function placeInstance(object, instanceId, shape, objectMatrix) {
  const matrix = new Matrix4();
  object.getMatrixAt(instanceId, matrix);
  return { object, instanceId, shape, matrix: matrix.premultiply(objectMatrix) };
}

/**
 * @param {BatchedMesh} batch
 * @param {Matrix4} matrix its world matrix
 */
function batchedPlacements(batch, matrix) {
  if (batch.instanceCount === undefined) {
    throw new TypeError(`${nameOf(batch)} is a BatchedMesh, which needs three.js r170 or later`);
  }
  /** @type {Triangles[]} */
  const shapes = [];
  const placements = [];
  for (let id = 0, found = 0; found < batch.instanceCount && id < batch.maxInstanceCount; id++) {
    const geometryId = geometryIdOf(batch, id);
    if (geometryId < 0) continue;
    found++;
    if (!batch.getVisibleAt(id)) continue;
    const range = /** @type {Range} */ (batch.getGeometryRangeAt(geometryId));
    shapes[geometryId] ??= readShape(batch, [range]);
    placements.push(placeInstance(batch, id, shapes[geometryId], matrix));
  }
  return placements;
}

/**
 * -1 for a deleted instance. three.js has no way to list the live ones, and throws on the others.
 * @param {BatchedMesh} batch
 * @param {number} instanceId
 */
function geometryIdOf(batch, instanceId) {
  try {
    return batch.getGeometryIdAt(instanceId);
  } catch {
    return -1;
  }
}

/**
 * A skinned mesh reads its bones' `matrixWorld`, which may be stale; this copy has current ones.
 * @param {SkinnedMesh} mesh
 * @param {Matrix4} matrix its world matrix
 */
function posedCopy(mesh, matrix) {
  const copy = new SkinnedMesh(mesh.geometry, mesh.material);
  const bones = mesh.skeleton.bones.map((bone) => ({ matrixWorld: currentWorldMatrix(bone) }));
  copy.name = mesh.name;
  copy.morphTargetInfluences = mesh.morphTargetInfluences;
  copy.skeleton = /** @type {Skeleton} */ ({ bones, boneInverses: mesh.skeleton.boneInverses });
  copy.bindMatrix.copy(mesh.bindMatrix);
  copy.bindMatrixInverse.copy(mesh.bindMode === 'attached' ? matrix : mesh.bindMatrix).invert();
  return copy;
}

/**
 * The runs of corners that the renderer draws. Groups matter only with a list of materials.
 * @param {Mesh} mesh
 * @returns {Range[]}
 */
function drawnRanges({ geometry, material }) {
  const { drawRange, groups, index, attributes } = geometry;
  const drawEnd = Math.min(drawRange.start + drawRange.count, (index ?? attributes.position).count);
  const ranges = Array.isArray(material)
    ? groups.filter((group) => material[group.materialIndex ?? 0])
    : [drawRange];
  return ranges.map((range) => {
    const start = Math.max(range.start, drawRange.start, 0);
    const count = Math.max(Math.min(range.start + range.count, drawEnd) - start, 0);
    return { start, count: count - (count % 3) };
  });
}

/**
 * The triangles in `ranges`, in the mesh's own space. Only the vertices they use are kept: the rest
 * of a buffer may belong to other meshes, or hold nothing valid yet.
 * @param {Mesh} mesh
 * @param {Range[]} ranges
 * @returns {Triangles}
 */
function readShape(mesh, ranges) {
  const { index, attributes } = mesh.geometry;
  if (!attributes.position.array || (index && !index.array)) {
    throw new TypeError(`${nameOf(mesh)} must keep its vertices in memory, not only on the GPU`);
  }

  const indices = new Uint32Array(ranges.reduce((sum, range) => sum + range.count, 0));
  let filled = 0;
  for (const { start, count } of ranges) {
    for (let i = start; i < start + count; i++) indices[filled++] = index ? index.getX(i) : i;
  }
  const vertices = renumber(indices, mesh);
  const positions = isDeformed(mesh) ? readDeformed(mesh, vertices) : readVertices(mesh, vertices);
  return { positions, indices };
}

/**
 * Renumbers `indices` from 0 in order of first use, and returns the old number of each new one.
 * @param {Uint32Array} indices
 * @param {Mesh} mesh
 */
function renumber(indices, mesh) {
  let lowest = indices[0] ?? 0;
  let highest = -1;
  for (let i = 0; i < indices.length; i++) {
    if (indices[i] < lowest) lowest = indices[i];
    if (indices[i] > highest) highest = indices[i];
  }
  const { count } = mesh.geometry.attributes.position;
  if (highest >= count) {
    throw new RangeError(`indices of ${nameOf(mesh)} must be below ${count}, got ${highest}`);
  }

  const newNumbers = new Int32Array(highest - lowest + 1).fill(-1);
  const oldNumbers = new Uint32Array(Math.min(newNumbers.length, indices.length));
  let used = 0;
  for (let i = 0; i < indices.length; i++) {
    const slot = indices[i] - lowest;
    if (newNumbers[slot] < 0) {
      oldNumbers[used] = indices[i];
      newNumbers[slot] = used++;
    }
    indices[i] = newNumbers[slot];
  }
  return oldNumbers.subarray(0, used);
}

/**
 * The attribute's own getters undo interleaving and quantizing.
 * @param {Mesh} mesh
 * @param {Uint32Array} vertices
 */
function readVertices(mesh, vertices) {
  const { position } = mesh.geometry.attributes;
  const positions = new Float64Array(3 * vertices.length);
  for (let i = 0; i < vertices.length; i++) {
    positions[3 * i] = position.getX(vertices[i]);
    positions[3 * i + 1] = position.getY(vertices[i]);
    if (position.itemSize > 2) positions[3 * i + 2] = position.getZ(vertices[i]);
  }
  return positions;
}

/**
 * @param {Mesh} mesh
 * @param {Uint32Array} vertices
 */
function readDeformed(mesh, vertices) {
  const positions = new Float64Array(3 * vertices.length);
  const point = new Vector3();
  vertices.forEach((vertex, i) => mesh.getVertexPosition(vertex, point).toArray(positions, 3 * i));
  return positions;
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
