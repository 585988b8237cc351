// Splits a scene, by its marks, into the pieces that each become one solid or volume.

import { requireObject3D } from './checks.js';
import { markOf } from './marks.js';
import { childWorldMatrix, currentWorldMatrix } from './world-matrix.js';

/** @import { LOD, Matrix4, Mesh, Object3D } from 'three' */

/** @typedef {{mesh: Mesh, matrix: Matrix4}} PlacedMesh With its world matrix. */

/**
 * @typedef {object} Piece
 * @property {Object3D} object The top of it.
 * @property {Matrix4} matrix That object's world matrix.
 * @property {boolean} isMoving
 * @property {boolean} isTrigger
 * @property {PlacedMesh[]} meshes
 */

/**
 * @param {Object3D} root
 * @param {boolean} [isMoving]
 */
export function splitIntoPieces(root, isMoving = false) {
  requireObject3D(root);
  const matrix = currentWorldMatrix(root);
  /** @type {Piece[]} */
  const pieces = [{ object: root, matrix, isMoving, isTrigger: false, meshes: [] }];
  gather(root, matrix, pieces[0], pieces);
  return pieces;
}

/**
 * @param {Object3D} object
 * @param {Matrix4} matrix Its world matrix.
 * @param {Piece} piece Its parent's.
 * @param {Piece[]} pieces
 */
function gather(object, matrix, piece, pieces) {
  const mark = markOf(object);
  if (mark === 'ignore') return;
  if (mark) {
    const isMoving = piece.isMoving || mark === 'moving';
    const isTrigger = piece.isTrigger || mark === 'trigger';
    piece = { object, matrix, isMoving, isTrigger, meshes: [] };
    pieces.push(piece);
  }

  const mesh = /** @type {Mesh} */ (object);
  if (mesh.isMesh) piece.meshes.push({ mesh, matrix });

  const lod = /** @type {LOD} */ (object);
  const coarseLevels = lod.isLOD ? lod.levels.slice(1).map((level) => level.object) : [];
  for (const child of object.children) {
    if (!coarseLevels.includes(child))
      gather(child, childWorldMatrix(child, matrix), piece, pieces);
  }
}
