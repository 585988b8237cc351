import { AnimationMixer } from 'three';
import type { AnimationClip, Object3D } from 'three';
import type { Body, World } from '../core/index.js';
import type { State } from './animator-table.js';
export type AnimatorOptions = {
    body: Body;
    /**
     * The model that the clips move, such as `gltf.scene`.
     */
    object: Object3D;
    /**
     * Such as `gltf.animations`; the object's by default.
     */
    clips?: readonly AnimationClip[];
    /**
     * The clip for a role, in place
     * of the one found by name. With null, a related one stands in.
     */
    mapping?: Record<string, string | AnimationClip | null>;
    /**
     * Metres a second that a role's clip shows.
     */
    speeds?: Record<string, number>;
    /**
     * Seconds that a state takes to come in.
     */
    blends?: Partial<Record<State, number>>;
};
export declare class Animator {
    #private;
    /** @readonly The game may play actions of its own on it. */
    readonly mixer: AnimationMixer<import("three").AnimationMixerEventMap>;
    /**
     * @param {World} world
     * @param {AnimatorOptions} options
     */
    constructor(world: World, options: AnimatorOptions);
    /** The name of the clip that each role plays, stand-ins included; '' where there is none. */
    get mapping(): {
        [k: string]: string;
    };
    /** The weight of each role whose clip is playing. They add up to 1. */
    get weights(): Record<string, number>;
    /**
     * Call once a frame, after stepping. It updates the mixer.
     * @param {number} dt Seconds.
     */
    update(dt: number): void;
    /** Stops its clips, which puts the model back in the pose that it came in. */
    dispose(): void;
}
/**
 * Plays the clip for a body's state, as fast as the body moves.
 * @param {World} world
 * @param {AnimatorOptions} options
 */
export declare function createAnimator(world: World, options: AnimatorOptions): Animator;
