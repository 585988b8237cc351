import type { Body } from './body.js';
import type { Registry } from './registry.js';
export type CameraOptions = {
    /**
     * The one to follow. The camera's numbers are in its tuning.
     */
    body: Body;
    /**
     * Radians; the body's `facing` by default.
     */
    yaw?: number;
    /**
     * Radians; a little down by default.
     */
    pitch?: number;
    /**
     * Bits; by default all but the layer that bodies start on.
     */
    collidesWith?: number;
    /**
     * Bits: the layers that it can lock on to. None by default.
     */
    targets?: number;
};
/** @import { Body } from './body.js' */
/** @import { Registry } from './registry.js' */
/**
 * @typedef {object} CameraOptions
 * @property {Body} body The one to follow. The camera's numbers are in its tuning.
 * @property {number} [yaw] Radians; the body's `facing` by default.
 * @property {number} [pitch] Radians; a little down by default.
 * @property {number} [collidesWith] Bits; by default all but the layer that bodies start on.
 * @property {number} [targets] Bits: the layers that it can lock on to. None by default.
 */
export declare const DEFAULT_PITCH = -0.3;
/** A follow camera on a spring arm. It moves after each step of its body. */
export declare class Camera {
    #private;
    /**
     * @param {Registry} registry
     * @param {CameraOptions} options
     */
    constructor(registry: Registry, options: CameraOptions);
    /**
     * The player's hand. While it is targeting, only the pitch counts.
     * @param {number} yaw Radians to add.
     * @param {number} pitch Radians to add.
     */
    turn(yaw: number, pitch: number): void;
    /**
     * Locks on to the best target in sight or, given a side, to the next one there.
     * @param {'left' | 'right'} [side]
     * @returns The target that it then has, or null.
     */
    lockOn(side?: 'left' | 'right'): Body | import("./solid.js").Solid | null;
    release(): void;
    /** True once it or its body is removed. */
    get isRemoved(): boolean;
    remove(): void;
    get position(): import("./values.js").Vec3;
    /** Of the way it looks. Never wrapped, so it is safe to interpolate. */
    get yaw(): number;
    get pitch(): number;
    /** The yaw to give the body's input: the camera's own, or toward the target. */
    get heading(): number;
    /** For the body's figure: 1, and down to 0 as the camera comes close. */
    get opacity(): number;
    get state(): "automatic" | "idle" | "manual" | "strafing" | "targeting";
    /** The solid, volume or body that it is locked on to, or null. */
    get target(): Body | import("./solid.js").Solid | null;
    /** Where that is, or null. */
    get targetPoint(): import("./values.js").Vec3 | null;
}
