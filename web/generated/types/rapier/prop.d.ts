/**
 * A rigid body, and the solids that follow it.
 * @template {RigidBody} [B=RigidBody]
 */
export class Prop<B extends RigidBody = RigidBody> {
    /**
     * @param {World} world
     * @param {B} rigidBody
     * @param {PropOptions} options
     * @param {() => void} onRemove
     */
    constructor(world: World, rigidBody: B, options: PropOptions, onRemove: () => void);
    /** @readonly */
    readonly rigidBody: B;
    /** @readonly One for each collider, or each piece of a compound one. */
    readonly solids: readonly import("../core/solid.js").Solid[];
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
    /**
     * Sends the solids to where Rapier has just moved the rigid body.
     * @internal
     * @param {number} dt
     */
    follow(dt: number): void;
    /**
     * How far it may go in the next step, or 0 if that could not bring it to `point`.
     * @internal
     * @param {Vec3} point
     * @param {number} dt
     */
    travelNear(point: Vec3, dt: number): number;
    /**
     * Shows it, at rest, where the rigid body is.
     * @internal
     */
    settle(): void;
    /**
     * @internal
     * @param {number} alpha
     */
    draw(alpha: number): void;
    #private;
}
export type PropOptions = {
    /**
     * Of its solids. Bits; 1 by default.
     */
    layer?: number | undefined;
    /**
     * Of its solids.
     */
    traits?: Partial<import("../core/traits.js").Traits> | undefined;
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
    } | undefined;
};
import type { RigidBody } from './rapier-types.js';
import type { Vec3 } from '../core/index.js';
import type { Quat } from '../core/index.js';
import type { World } from '../core/index.js';
