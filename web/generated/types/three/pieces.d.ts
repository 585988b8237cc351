import type { Matrix4, Mesh, Object3D } from 'three';
import type { Traits } from './piece-traits.js';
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
    traits: Traits;
    meshes: PlacedMesh[];
};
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
export declare function splitIntoPieces(root: Object3D, isMoving?: boolean, traits?: Traits): Piece[];
