// Where a mesh draws its geometry: once, or for each of its instances.

import { Matrix4, SkinnedMesh } from 'three';

import { readShape, shapeOf } from './mesh-shape.js';
import { currentWorldMatrix } from './world-matrix.js';

/** @import { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Skeleton } from 'three' */
/** @import { Triangles } from './collect-triangles.js' */
/** @import { Range } from './mesh-shape.js' */

/** @typedef {{ object: Mesh, instanceId?: number, shape: Triangles, matrix: Matrix4 }} Placement */

/**
 * @param {Mesh} mesh
 * @param {Matrix4} matrix its world matrix
 * @param {Map<BufferGeometry, Triangles>} sharedShapes
 * @returns {Placement[]}
 */
export function placementsOf(mesh, matrix, sharedShapes) {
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
