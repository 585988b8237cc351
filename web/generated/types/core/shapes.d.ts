/**
 * @param {Registry} registry
 * @param {string} action
 * @param {keyof PRIMITIVES} shape
 * @param {VolumeOptions} given
 * @param {boolean} [isVolume]
 */
export function addPrimitive(registry: Registry, action: string, shape: "box" | "sphere" | "capsule" | "cylinder", given: VolumeOptions, isVolume?: boolean): Solid;
/**
 * @param {Registry} registry
 * @param {VolumeOptions} options
 */
export function addVolume(registry: Registry, options: VolumeOptions): Solid;
/**
 * @param {Registry} registry
 * @param {MeshOptions} options
 */
export function addMesh(registry: Registry, options: MeshOptions): Solid;
/**
 * @param {Registry} registry
 * @param {HeightfieldOptions} options
 */
export function addHeightfield(registry: Registry, options: HeightfieldOptions): Solid;
export type SolidOptions = {
    rotation?: Quat | undefined;
    /**
     * Bits; 1 by default.
     */
    layer?: number | undefined;
    traits?: Partial<Traits> | undefined;
    userData?: any;
};
/**
 * `size` is whole edge lengths.
 */
export type BoxOptions = SolidOptions & {
    position: Vec3;
    size: Vec3;
};
export type SphereOptions = SolidOptions & {
    position: Vec3;
    radius: number;
};
/**
 * `height` is end to end, along y.
 */
export type RoundOptions = SphereOptions & {
    height: number;
};
/**
 * A box, a sphere or a cylinder.
 */
export type VolumeOptions = BoxOptions | SphereOptions | RoundOptions;
/**
 * `positions` holds x, y and z of each vertex, and `indices` three a triangle; without them,
 * vertices go in threes. In their place, `source` shares the triangles of another mesh.
 */
export type MeshOptions = SolidOptions & {
    position?: Vec3;
} & ({
    positions: ArrayLike<number>;
    indices?: ArrayLike<number> | null;
} | {
    source: Solid;
});
export type HeightfieldOptions = {
    /**
     * Of its middle.
     */
    position?: Vec3 | undefined;
    size: {
        x: number;
        z: number;
    };
    /**
     * Samples along x.
     */
    columns: number;
    /**
     * Samples along z.
     */
    rows: number;
    /**
     * Above `position`:
     * row by row, or for a place in the world.
     */
    heights: ArrayLike<number> | ((x: number, z: number) => number);
    /**
     * Bits; 1 by default.
     */
    layer?: number | undefined;
    traits?: Partial<Traits> | undefined;
    userData?: any;
};
import type { Registry } from './registry.js';
import { Solid } from './solid.js';
import type { Quat } from './values.js';
import type { Traits } from './traits.js';
import type { Vec3 } from './values.js';
