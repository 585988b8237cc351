/**
 * @param {Registry} registry
 * @param {BoxOptions} options
 */
export function addBox(registry: Registry, options: BoxOptions): Solid;
/**
 * @param {Registry} registry
 * @param {MeshOptions} options
 */
export function addMesh(registry: Registry, options: MeshOptions): Solid;
/** @import { Registry } from './registry.js' */
/** @import { Quat, Vec3 } from './values.js' */
/**
 * @typedef {object} BoxOptions
 * @property {Vec3} position Of the centre.
 * @property {Vec3} size Whole edge lengths.
 * @property {Quat} [rotation]
 * @property {number} [layer] Bits; 1 by default.
 * @property {any} [userData]
 */
/**
 * @typedef {object} MeshOptions
 * @property {ArrayLike<number>} positions x, y and z of each vertex, in the world.
 * @property {ArrayLike<number> | null} [indices] Three a triangle. Without them, vertices go in threes.
 * @property {number} [layer] Bits; 1 by default.
 * @property {any} [userData]
 */
/** Something that bodies stand on and run into. */
export class Solid {
    /**
     * @param {Registry} registry
     * @param {number} layer
     * @param {any} userData
     */
    constructor(registry: Registry, layer: number, userData: any);
    /** The game's own. */
    userData: any;
    set layer(value: number);
    /** Bits, matched against a body's `collidesWith` and a ray's `mask`. */
    get layer(): number;
    /** True once it is removed or its world is disposed. */
    get isRemoved(): boolean;
    remove(): void;
    #private;
}
export type BoxOptions = {
    /**
     * Of the centre.
     */
    position: Vec3;
    /**
     * Whole edge lengths.
     */
    size: Vec3;
    rotation?: Quat | undefined;
    /**
     * Bits; 1 by default.
     */
    layer?: number | undefined;
    userData?: any;
};
export type MeshOptions = {
    /**
     * x, y and z of each vertex, in the world.
     */
    positions: ArrayLike<number>;
    /**
     * Three a triangle. Without them, vertices go in threes.
     */
    indices?: ArrayLike<number> | null | undefined;
    /**
     * Bits; 1 by default.
     */
    layer?: number | undefined;
    userData?: any;
};
import type { Registry } from './registry.js';
import type { Vec3 } from './values.js';
import type { Quat } from './values.js';
