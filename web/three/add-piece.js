// Turns one piece of a scene into a mesh solid or a trigger volume.

import { Box3, Vector3 } from 'three';
import { nameOf } from './checks.js';
import { collectParts, isScaledToNothing } from './collect-triangles.js';
import { needsVolume, turnTraits } from './piece-traits.js';
import { Pose } from './pose.js';

/** @import { Solid, World } from '../core/index.js' */
/** @import { Part } from './collect-triangles.js' */
/** @import { Piece } from './pieces.js' */

/** @typedef {{layer?: number, userData?: any}} SolidOptions */

/** Metres. Thinner than this, a volume was modelled as a plane, and holds no water or air. */
const MIN_DEPTH = 0.001;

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
  const traits = traitsIn(pose, piece);
  const solid = world.addMesh({ positions, indices, traits, ...pose, ...options });
  return { solid, parts, offset: new Vector3() };
}

/**
 * @param {World} world
 * @param {Piece} piece
 * @param {SolidOptions} options
 */
function addTrigger(world, piece, options) {
  const { object, matrix, meshes } = piece;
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
  const traits = traitsIn(pose, piece);
  if (needsVolume(traits) && Math.min(...size) < MIN_DEPTH) {
    throw new RangeError(`${nameOf(object)} is water or wind, so it must be a box, got a plane`);
  }
  const solid = world.addVolume({ ...pose.shift(offset), size, traits, ...options });
  return { solid, parts: [{ object, firstTriangle: 0 }], offset };
}

/**
 * @param {Pose | undefined} pose Of the solid, unless its space is the world's.
 * @param {Piece} piece
 */
function traitsIn(pose, { traits }) {
  return pose ? turnTraits(traits, pose.rotation.clone().invert()) : traits;
}
