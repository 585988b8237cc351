import type { Object3D } from 'three';
import type { Body, BodyInput, Tuning, Vec3, World } from '../core/index.js';
import type { Effects } from './effects.js';
export type PlayerInput = {
    yaw: number;
    pitch: number;
    write(target: BodyInput): void;
};
export type ViewName = 'firstPerson' | 'thirdPerson';
export type PlayerOptions = {
    /**
     * A camera, or an object that carries one.
     */
    camera: Object3D;
    /**
     * `'firstPerson'` by default.
     */
    view?: ViewName;
    /**
     * Locks the pointer when clicked; usually the canvas.
     */
    element?: HTMLElement;
    /**
     * In place of `element`. With neither, the game sets `body.input`.
     */
    input?: PlayerInput;
    /**
     * An existing body, in place of a new one with `tuning`.
     */
    body?: Body;
    /**
     * Changes to the preset that has the view's name.
     */
    tuning?: Partial<Tuning>;
    /**
     * A new body starts on the ground under the camera by default.
     */
    feet?: Vec3;
    /**
     * Radians. By default a given input's or body's, or else the camera's.
     */
    yaw?: number;
    /**
     * Radians, with the same default; a little down in third person.
     */
    pitch?: number;
    /**
     * Whether a turning solid turns a first-person look; true by
     * default.
     */
    turnWithGround?: boolean;
    /**
     * Bits: the layers that third person can lock on to. None by default.
     */
    targets?: number;
    /**
     * Bits: the layers that block a third-person camera.
     */
    cameraCollidesWith?: number;
    effects?: Partial<Effects>;
};
/**
 * Checks early what would otherwise fail only after a given body had been moved.
 * @param {World} world
 * @param {PlayerOptions} options
 */
export declare function requirePlayerOptions(world: World, options: PlayerOptions): void;
/** @param {unknown} view */
export declare function requireViewName(view: unknown): void;
