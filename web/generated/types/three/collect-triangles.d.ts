/** @import { BatchedMesh, BufferGeometry, InstancedMesh, LOD, Mesh, Skeleton } from 'three' */
/**
 * @typedef {object} Triangles
 * @property {Float64Array} positions x, y and z of each vertex
 * @property {Uint32Array} indices three vertices for each triangle
 */
/**
 * The run of triangles that came from one mesh, or from one instance of it.
 * @typedef {object} Part
 * @property {Mesh} object
 * @property {number} [instanceId] only for an `InstancedMesh` or a `BatchedMesh`
 * @property {number} firstTriangle
 */
/** @typedef {{ object: Mesh, instanceId?: number, shape: Triangles, matrix: Matrix4 }} Placement */
/** @typedef {{ start: number, count: number }} Range */
/**
 * The triangles of an object and all below it, in world space, ready for `world.addMesh`.
 *
 * Objects with `visible = false` count, as they do for a `Raycaster`, since that is how games hide
 * collision meshes. An `LOD` gives its finest level. Lines, points and sprites give nothing.
 * @param {Object3D} object3D
 * @returns {Triangles}
 */
export function collectTriangles(object3D: Object3D): Triangles;
/**
 * As `collectTriangles`, with the parts that say where each triangle came from.
 * @param {Object3D} object3D
 * @returns {Triangles & { parts: Part[] }}
 */
export function collectParts(object3D: Object3D): Triangles & {
    parts: Part[];
};
/**
 * The part that a triangle belongs to.
 * @param {readonly Part[]} parts from `collectParts`
 * @param {number} triangle
 */
export function findPart(parts: readonly Part[], triangle: number): Part;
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
/**
 * The run of triangles that came from one mesh, or from one instance of it.
 */
export type Part = {
    object: Mesh;
    /**
     * only for an `InstancedMesh` or a `BatchedMesh`
     */
    instanceId?: number | undefined;
    firstTriangle: number;
};
export type Placement = {
    object: Mesh;
    instanceId?: number;
    shape: Triangles;
    matrix: Matrix4;
};
export type Range = {
    start: number;
    count: number;
};
import { Object3D } from 'three';
import type { Mesh } from 'three';
import { Matrix4 } from 'three';
