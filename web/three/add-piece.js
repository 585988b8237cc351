// Turns one piece of a scene into a mesh solid or a trigger volume.

import { Box3, Vector3 } from 'three';
import { collectParts, isScaledToNothing } from './collect-triangles.js';
import { Pose } from './pose.js';

/** @import { Solid, World } from '../core/index.js' */
/** @import { Part } from './collect-triangles.js' */
/** @import { Piece } from './pieces.js' */

/** @typedef {{layer?: number, userData?: any}} SolidOptions */

/**
 * `offset` leads from the object's origin to the solid's, in the space of the object's pose.
 * @typedef {{solid: Solid, parts: Part[], offset: Vector3}} AddedPiece
 */

/**
 * @param {World} world
 * @param {Piece} piece
 * @param {SolidOptions} options
 * @returns {AddedPiece | null} Null if there is nothing in it.
 */
export function addPiece(world, piece, options) {
  if (piece.isTrigger) return addTrigger(world, piece, options);

  const pose = piece.isMoving ? new Pose().setFromMatrix(piece.matrix) : undefined;
  const { positions, indices, parts } = collectParts(piece.meshes, pose?.inverseMatrix());
  if (indices.length === 0) return null;
  const solid = world.addMesh({ positions, indices, ...pose, ...options });
  return { solid, parts, offset: new Vector3() };
}

/**
 * @param {World} world
 * @param {Piece} piece
 * @param {SolidOptions} options
 */
function addTrigger(world, { object, matrix, meshes }, options) {
  if (isScaledToNothing(matrix)) return null;
  const pose = new Pose().setFromMatrix(matrix);
  const toPose = pose.inverseMatrix();
  const box = new Box3();
  if (meshes.length > 0) {
    box.setFromArray(collectParts(meshes, toPose).positions);
  } else {
    // Blender draws an Empty's cube from -1 to 1.
    box.setFromArray([-1, -1, -1, 1, 1, 1]).applyMatrix4(toPose.multiply(matrix));
  }
  if (box.isEmpty()) return null;

  const offset = box.getCenter(new Vector3());
  const size = box.getSize(new Vector3());
  const solid = world.addVolume({ ...pose.shift(offset), size, ...options });
  return { solid, parts: [{ object, firstTriangle: 0 }], offset };
}
