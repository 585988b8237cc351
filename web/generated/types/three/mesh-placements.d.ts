import { Matrix4 } from 'three';
import type { BufferGeometry, Mesh } from 'three';
import type { Triangles } from './collect-triangles.js';
export type Placement = {
    object: Mesh;
    instanceId?: number;
    shape: Triangles;
    matrix: Matrix4;
};
/** @import { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Skeleton } from 'three' */
/** @import { Triangles } from './collect-triangles.js' */
/** @import { Range } from './mesh-shape.js' */
/** @typedef {{ object: Mesh, instanceId?: number, shape: Triangles, matrix: Matrix4 }} Placement */
/**
 * @param {Mesh} mesh
 * @param {Matrix4} matrix its world matrix
 * @param {Map<BufferGeometry, Triangles>} sharedShapes
 * @returns {Placement[]}
 */
export declare function placementsOf(mesh: Mesh, matrix: Matrix4, sharedShapes: Map<BufferGeometry, Triangles>): Placement[];
