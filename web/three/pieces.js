// Splits a scene, by its marks, into the pieces that each become one solid or volume.

import { requireObject3D } from './checks.js';
import { marksOf } from './marks.js';
import { combineTraits, needsVolume, traitsOfMarks, traitsOfOption } from './piece-traits.js';
import { childWorldMatrix, currentWorldMatrix } from './world-matrix.js';

/** @import { LOD, Matrix4, Mesh, Object3D } from 'three' */
/** @import { Traits } from './piece-traits.js' */

/** @typedef {{mesh: Mesh, matrix: Matrix4}} PlacedMesh With its world matrix. */

/**
 * @typedef {object} Piece
 * @property {Object3D} object The top of it.
 * @property {Matrix4} matrix That object's world matrix.
 * @property {boolean} isMoving
 * @property {boolean} isTrigger
 * @property {Traits} traits
 * @property {PlacedMesh[]} meshes
 */

/**
 * @param {Object3D} root
 * @param {boolean} [isMoving]
 * @param {Traits} [traits] They act as marks on the root would.
 */
export function splitIntoPieces(root, isMoving = false, traits = {}) {
  requireObject3D(root);
  const matrix = currentWorldMatrix(root);
  const above = { isMoving, isTrigger: false, traits: {} };
  const pieces = [startPiece(root, matrix, above, traitsOfOption(traits, matrix))];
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
  const marks = marksOf(object);
  if (marks.ignore) return;
  if (Object.keys(marks).length > 0) {
    piece = startPiece(object, matrix, piece, traitsOfMarks(object, matrix, marks), marks);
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

/**
 * @param {Object3D} object
 * @param {Matrix4} matrix Its world matrix.
 * @param {Pick<Piece, 'isMoving' | 'isTrigger' | 'traits'>} above
 * @param {Traits} own
 * @param {import('./marks.js').Marks} [marks]
 * @returns {Piece}
 */
function startPiece(object, matrix, above, own, marks = {}) {
  const isMoving = marks.moving ?? above.isMoving;
  const isTrigger = marks.trigger ?? (above.isTrigger || needsVolume(own));
  const traits = combineTraits(object, { own, inherited: above.traits, isVolume: isTrigger });
  return { object, matrix, isMoving, isTrigger, traits, meshes: [] };
}
