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
export function addPiece(world: World, piece: Piece, options: SolidOptions): AddedPiece | null;
/**
 * `offset` leads from the object's origin to the solid's, in the space of the object's pose.
 */
export type AddedPiece = {
    solid: Solid;
    parts: Part[];
    offset: Vector3;
};
export type SolidOptions = {
    layer?: number;
    userData?: any;
};
import type { World } from '../core/index.js';
import type { Piece } from './pieces.js';
import type { Solid } from '../core/index.js';
import type { Part } from './collect-triangles.js';
import { Vector3 } from 'three';
