import { Solid } from './solid.js';
import type { Registry } from './registry.js';
import type { Traits } from './traits.js';
import type { Quat, Vec3 } from './values.js';
export type SolidOptions = {
    rotation?: Quat;
    /**
     * Bits; 1 by default.
     */
    layer?: number;
    traits?: Partial<Traits>;
    userData?: any;
};
export type BoxOptions = SolidOptions & {
    position: Vec3;
    size: Vec3;
};
export type SphereOptions = SolidOptions & {
    position: Vec3;
    radius: number;
};
export type RoundOptions = SphereOptions & {
    height: number;
};
export type VolumeOptions = BoxOptions | SphereOptions | RoundOptions;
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
    position?: Vec3;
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
    layer?: number;
    traits?: Partial<Traits>;
    userData?: any;
};
declare const PRIMITIVES: {
    box: {
        code: number;
        names: string[];
    };
    sphere: {
        code: number;
        names: string[];
    };
    capsule: {
        code: number;
        names: string[];
    };
    cylinder: {
        code: number;
        names: string[];
    };
};
/**
 * @param {Registry} registry
 * @param {string} action
 * @param {keyof typeof PRIMITIVES} shape
 * @param {VolumeOptions} given
 * @param {boolean} [isVolume]
 */
export declare function addPrimitive(registry: Registry, action: string, shape: keyof typeof PRIMITIVES, given: VolumeOptions, isVolume?: boolean): Solid;
/**
 * @param {Registry} registry
 * @param {VolumeOptions} options
 */
export declare function addVolume(registry: Registry, options: VolumeOptions): Solid;
/**
 * @param {Registry} registry
 * @param {MeshOptions} options
 */
export declare function addMesh(registry: Registry, options: MeshOptions): Solid;
/**
 * @param {Registry} registry
 * @param {HeightfieldOptions} options
 */
export declare function addHeightfield(registry: Registry, options: HeightfieldOptions): Solid;
export {};
