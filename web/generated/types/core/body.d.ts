import * as abi from '../generated/abi.js';
import type { Tuning } from '../generated/abi.js';
import type { Registry } from './registry.js';
import type { Bytes, Vec3 } from './values.js';
export type BodyOptions = {
    /**
     * The origin by default.
     */
    feet?: Vec3;
    /**
     * Missing names come from `presets.firstPerson`.
     */
    tuning?: Partial<Tuning>;
    /**
     * Bits; 2 by default.
     */
    layer?: number;
    /**
     * Bits; all by default.
     */
    collidesWith?: number;
    userData?: any;
};
/** @import { Tuning } from '../generated/abi.js' */
/** @import { Registry } from './registry.js' */
/** @import { Bytes, Vec3 } from './values.js' */
/**
 * @typedef {object} BodyOptions
 * @property {Vec3} [feet] The origin by default.
 * @property {Partial<Tuning>} [tuning] Missing names come from `presets.firstPerson`.
 * @property {number} [layer] Bits; 2 by default.
 * @property {number} [collidesWith] Bits; all by default.
 * @property {any} [userData]
 */
/** A character: an upright capsule that its input moves. Every getter returns a copy. */
export declare class Body {
    #private;
    /** The game's own. */
    userData: any;
    /**
     * @param {Registry} registry
     * @param {BodyOptions} options
     */
    constructor(registry: Registry, options: BodyOptions);
    /** Set its members; they are held until changed. */
    get input(): import("./body-input.js").BodyInput;
    /** Frozen, with the values exactly as given. */
    get tuning(): Readonly<Tuning>;
    /**
     * Changes the given names and keeps the rest.
     * @param {Partial<Tuning>} changes
     */
    tune(changes: Partial<Tuning>): void;
    /** Bits, matched against another body's `collidesWith` and a query's `mask`. */
    get layer(): number;
    set layer(value: number);
    /** Bits. A solid, body or volume counts for this body if its `layer` shares one. */
    get collidesWith(): number;
    set collidesWith(value: number);
    /**
     * Makes it a fresh body there. Tuning and held input are kept.
     * @param {Vec3} feet
     */
    teleport(feet: Vec3): void;
    /**
     * A velocity that points up and away from the ground leaves it.
     * @param {Vec3} velocity
     */
    setVelocity(velocity: Vec3): void;
    /**
     * A change that points up leaves the ground.
     * @param {Vec3} velocity
     */
    addVelocity(velocity: Vec3): void;
    /**
     * For the next step, moves it at this velocity in place of its input and of gravity. It still
     * collides, takes steps and rides, and keeps the velocity afterwards.
     * @param {Vec3} velocity
     * @param {{gravity?: boolean}} [options] With `gravity`, only the horizontal part is used.
     */
    drive(velocity: Vec3, options?: {
        gravity?: boolean;
    }): void;
    /**
     * Its state and input, in at most 512 bytes, without its tuning, layers, camera or volumes.
     * @param {Uint8Array} [into] Written from its start, in place of a new array.
     * @returns {Uint8Array<ArrayBuffer>} Just the snapshot's bytes.
     */
    snapshot(into?: Uint8Array): Uint8Array<ArrayBuffer>;
    /**
     * Takes the state of a body, from any world that was given the same solids and volumes.
     * @param {Bytes} bytes
     */
    restore(bytes: Bytes): void;
    /** True once it is removed or its world is disposed. */
    get isRemoved(): boolean;
    remove(): void;
    /** The lowest point of the capsule. */
    get feet(): Vec3;
    /** Where the camera goes: eased on stairs and in a crouch, without the bob and the dips. */
    get eye(): Vec3;
    /** In the world: with what it is carried or pushed at, and along any ramp. */
    get velocity(): Vec3;
    /** Of the solid under it; zero in the air. */
    get groundVelocity(): Vec3;
    /** What it keeps, in the air, of the speed it was carried or pushed at. */
    get airVelocity(): Vec3;
    /** The yaw that it faces. */
    get facing(): number;
    /** Radians to tilt its figure by, toward its front and its right. Nothing else depends on it. */
    get lean(): {
        forward: number;
        right: number;
    };
    /** Radians that the solid under it turned it in the last step: add this to the yaw. */
    get turned(): number;
    /** The moving solid that it cannot get out of the way of, or null. */
    get pinnedBy(): import("./solid.js").Solid | null;
    /** The capsule's present height, tip to tip. */
    get height(): number;
    get state(): abi.State;
    /** What happened in the last step, in order. */
    get events(): import("./reports.js").BodyEvent[];
    /** The surfaces that it stood on or pushed against in the last step. */
    get contacts(): import("./reports.js").Contact[];
    /**
     * For drawing: the triangles that it collides with, within about a metre of it.
     * @returns {Float64Array} x, y and z of each corner, in the world.
     */
    nearbyTriangles(): Float64Array;
    get isGrounded(): boolean;
    /** Of the surface walked on: on a stair's edge, the tread's. Straight up in the air. */
    get groundNormal(): Vec3;
    /** Null in the air, or on another body. */
    get groundSolid(): import("./solid.js").Solid | null;
    /** True while it stays down only because there is no room to stand. */
    get isCrouchForced(): boolean;
    /** Metres to add to the eye's height. Lowest at each footstep. */
    get headBob(): number;
    /** Metres to take from the eye's height. */
    get landingCameraDip(): number;
    /** Metres to take from the eye's height. */
    get slideCameraDip(): number;
    /** Radians to add to the field of view. */
    get fovKick(): number;
}
