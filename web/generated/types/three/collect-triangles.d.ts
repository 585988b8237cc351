import type { Matrix4, Object3D } from 'three';
import type { PlacedMesh } from './pieces.js';
export type Triangles = {
    /**
     * x, y and z of each vertex
     */
    positions: Float64Array;
    /**
     * three vertices for each triangle
     */
    indices: Uint32Array;
};
export type Part = {
    object: Object3D;
    /**
     * only for an `InstancedMesh` or a `BatchedMesh`
     */
    instanceId?: number;
    firstTriangle: number;
};
/** @import { Matrix4, Object3D } from 'three' */
/** @import { Placement } from './mesh-placements.js' */
/** @import { PlacedMesh } from './pieces.js' */
/**
 * @typedef {object} Triangles
 * @property {Float64Array} positions x, y and z of each vertex
 * @property {Uint32Array} indices three vertices for each triangle
 */
/**
 * The run of triangles that came from one mesh, or from one instance of it.
 * @typedef {object} Part
 * @property {Object3D} object
 * @property {number} [instanceId] only for an `InstancedMesh` or a `BatchedMesh`
 * @property {number} firstTriangle
 */
/**
 * The triangles of an object and all below it, in world space, ready for `world.addMesh`.
 *
 * Objects with `visible = false` count, as they do for a `Raycaster`, since that is how games hide
 * collision meshes. An `LOD` gives its finest level. Lines, points and sprites give nothing,
 * and nor do objects marked as ignored or as volumes.
 * @param {Object3D} object3D
 * @returns {Triangles}
 */
export declare function collectTriangles(object3D: Object3D): Triangles;
/**
 * The triangles of some meshes, with the parts that say where each came from.
 * @param {readonly PlacedMesh[]} meshes
 * @param {Matrix4} [toSpace] from the world into the space wanted, if that is another
 * @returns {Triangles & { parts: Part[] }}
 */
export declare function collectParts(meshes: readonly PlacedMesh[], toSpace?: Matrix4): Triangles & {
    parts: Part[];
};
/**
 * The part that a triangle belongs to.
 * @param {readonly Part[]} parts from `collectParts`
 * @param {number} triangle
 */
export declare function findPart(parts: readonly Part[], triangle: number): Part;
/**
 * Scaling to zero is the usual way to put an instance away; it must not leave a point to trip on.
 * @param {Matrix4} matrix
 */
export declare function isScaledToNothing(matrix: Matrix4): boolean;
