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
export function splitIntoPieces(root: Object3D, isMoving?: boolean): Piece[];
/**
 * With its world matrix.
 */
export type PlacedMesh = {
    mesh: Mesh;
    matrix: Matrix4;
};
export type Piece = {
    /**
     * The top of it.
     */
    object: Object3D;
    /**
     * That object's world matrix.
     */
    matrix: Matrix4;
    isMoving: boolean;
    isTrigger: boolean;
    meshes: PlacedMesh[];
};
import type { Object3D } from 'three';
import type { Mesh } from 'three';
import type { Matrix4 } from 'three';
