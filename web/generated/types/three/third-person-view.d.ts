import type { Object3D } from 'three';
import type { Body, Vec3, World } from '../core/index.js';
import type { Look } from './camera-mount.js';
import type { Effects } from './effects.js';
export type ThirdPersonOptions = {
    /**
     * The camera's numbers are in its tuning.
     */
    body: Body;
    /**
     * A camera, or an object that carries one.
     */
    camera: Object3D;
    /**
     * `body.input` by default. A change to it turns the camera, and it is set to
     * the camera's heading and pitch after each step.
     */
    look?: Look;
    /**
     * Bits: the layers that it can lock on to. None by default.
     */
    targets?: number;
    /**
     * Bits; by default all but the layer that bodies start on.
     */
    collidesWith?: number;
    /**
     * Only `fovKick` shows.
     */
    effects?: Partial<Effects>;
};
export declare class ThirdPersonView {
    #private;
    /** @readonly */
    readonly follow: import("../core/camera.js").Camera;
    /**
     * @param {World} world
     * @param {ThirdPersonOptions} options
     * @param {Pick<World, 'listen'>} [steps] Where it hears of the world's steps.
     */
    constructor(world: World, options: ThirdPersonOptions, steps?: Pick<World, 'listen'>);
    /** For the body's figure, as last drawn: 1, and down to 0 as the camera comes close. */
    get opacity(): number;
    /** @returns {Vec3 | null} Where the target is, as last drawn. */
    get targetPoint(): Vec3 | null;
    /** Frozen. */
    get effects(): Readonly<Effects>;
    /**
     * Changes the given scales and keeps the rest.
     * @param {Partial<Effects>} changes
     */
    setEffects(changes: Partial<Effects>): void;
    /** Lets go of the target; or takes the best one; or, with none to take, swings behind the body. */
    toggleLock(): void;
    /**
     * Turns the camera to this heading, and to the pitch it rests at, by the next step or teleport.
     * @param {number} yaw
     */
    face(yaw: number): void;
    /** Places the camera now. Every step does so too; this is for a change made after the step. */
    redraw(): void;
    /** Lets go of the camera where it is, gives it back its own lens, and removes `follow`. */
    dispose(): void;
}
/**
 * Gives a body a follow camera, and moves a three.js camera with it whenever the world steps or draws.
 * @param {World} world
 * @param {ThirdPersonOptions} options
 */
export declare function createThirdPersonView(world: World, options: ThirdPersonOptions): ThirdPersonView;
