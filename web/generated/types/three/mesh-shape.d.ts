import type { BufferGeometry, Mesh } from 'three';
import type { Triangles } from './collect-triangles.js';
export type Range = {
    start: number;
    count: number;
};
/** @import { BufferGeometry, Mesh } from 'three' */
/** @import { Triangles } from './collect-triangles.js' */
/** @typedef {{ start: number, count: number }} Range */
/**
 * Reads a geometry once, however many meshes draw it the same way.
 * @param {Mesh} mesh
 * @param {Map<BufferGeometry, Triangles>} sharedShapes
 */
export declare function shapeOf(mesh: Mesh, sharedShapes: Map<BufferGeometry, Triangles>): Triangles;
/**
 * The triangles in `ranges`, in the mesh's own space. Only the vertices they use are kept: the rest
 * of a buffer may belong to other meshes, or hold nothing valid yet.
 * @param {Mesh} mesh
 * @param {Range[]} ranges
 * @returns {Triangles}
 */
export declare function readShape(mesh: Mesh, ranges: Range[]): Triangles;
