import type { Quat, Traits, Vec3, World } from '../core/index.js';
import type { RigidBody } from './rapier-types.js';
export type PropOptions = {
    /**
     * Of its solids. Bits; 1 by default.
     */
    layer?: number;
    /**
     * Of its solids.
     */
    traits?: Partial<Traits>;
    /**
     * Of its solids.
     */
    userData?: any;
    /**
     * Drawn where the prop is, between its steps. A three.js object whose parent is unmoved will do.
     */
    object?: {
        position: {
            copy(v: Vec3): unknown;
        };
        quaternion: {
            set(x: number, y: number, z: number, w: number): unknown;
        };
    };
};
/**
 * A rigid body, and the solids that follow it.
 * @template {RigidBody} [B=RigidBody]
 */
export declare class Prop<B extends RigidBody = RigidBody> {
    #private;
    /** @readonly */
    readonly rigidBody: B;
    /** @readonly One for each collider, or each piece of a compound one. */
    readonly solids: readonly import("../core/solid.js").Solid[];
    /**
     * @param {World} world
     * @param {B} rigidBody
     * @param {PropOptions} options
     * @param {() => void} onRemove
     */
    constructor(world: World, rigidBody: B, options: PropOptions, onRemove: () => void);
    /** True once it, or its rigid body as of the last step, has been removed. */
    get isRemoved(): boolean;
    /**
     * Puts it there now, at rest. No one is carried or thrown.
     * @param {Vec3} position
     * @param {Quat} [rotation] Unchanged if left out.
     */
    teleport(position: Vec3, rotation?: Quat): void;
    /** Removes its solids. The rigid body stays in Rapier. Doing so twice is harmless. */
    remove(): void;
}
