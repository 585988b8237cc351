import type { Object3D } from 'three';
import type { Body, World } from '../core/index.js';
export type AvatarOptions = {
    body: Body;
    /**
     * With its origin between its feet.
     */
    object: Object3D;
    /**
     * Where the model looks: '-z' by default, and '+z' for most glTF.
     */
    faces?: '-z' | '+z';
};
export declare class Avatar {
    #private;
    /**
     * @param {World} world
     * @param {AvatarOptions} options
     */
    constructor(world: World, options: AvatarOptions);
    /** Places the object now. Every step does so too; this is for a change made after the step. */
    redraw(): void;
    /** Leaves the object where it is. */
    dispose(): void;
}
/**
 * Moves a model with a body whenever the world steps or draws.
 * @param {World} world
 * @param {AvatarOptions} options
 */
export declare function createAvatar(world: World, options: AvatarOptions): Avatar;
