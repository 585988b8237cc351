import { Vector3 } from 'three';
import type { Solid, World } from '../core/index.js';
import type { Part } from './collect-triangles.js';
import type { Piece } from './pieces.js';
export type SolidOptions = {
    layer?: number;
    userData?: any;
};
export type AddedPiece = {
    solid: Solid;
    parts: Part[];
    offset: Vector3;
};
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
export declare function addPiece(world: World, piece: Piece, options: SolidOptions): AddedPiece | null;
