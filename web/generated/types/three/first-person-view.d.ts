import type { Object3D } from 'three';
import type { Body, World } from '../core/index.js';
import type { Look } from './camera-mount.js';
import type { Effects } from './effects.js';
export type ViewOptions = {
    body: Body;
    /**
     * A camera, or an object that carries one.
     */
    camera: Object3D;
    /**
     * Read every frame; `body.input` by default. With null, the game
     * turns the camera itself.
     */
    look?: Look | null;
    /**
     * Adds `body.turned` to `look.yaw` after each step.
     */
    turnWithGround?: boolean;
    effects?: Partial<Effects>;
};
export declare class FirstPersonView {
    #private;
    /**
     * @param {World} world
     * @param {ViewOptions} options
     * @param {Pick<World, 'listen'>} [steps] Where it hears of the world's steps.
     */
    constructor(world: World, options: ViewOptions, steps?: Pick<World, 'listen'>);
    /** Frozen. */
    get effects(): Readonly<Effects>;
    /**
     * Changes the given scales and keeps the rest.
     * @param {Partial<Effects>} changes
     */
    setEffects(changes: Partial<Effects>): void;
    /** Places the camera now. Every step does so too; this is for a change made after the step. */
    redraw(): void;
    /** Lets go of the camera where it is, and takes the kick out of its field of view. */
    dispose(): void;
}
/**
 * Moves a camera with a body whenever the world steps or draws.
 * @param {World} world
 * @param {ViewOptions} options
 */
export declare function createFirstPersonView(world: World, options: ViewOptions): FirstPersonView;
