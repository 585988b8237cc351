import type { Object3D, Vector3 } from 'three';
import type { Solid, World } from '../core/index.js';
export declare class Follower {
    #private;
    /**
     * @param {Solid} solid
     * @param {Object3D} object
     * @param {Vector3} offset From the object's origin to the solid's, in the space of its pose.
     */
    constructor(solid: Solid, object: Object3D, offset: Vector3);
    /** @param {Object3D} top */
    isUnder(top: Object3D): boolean;
    beginFrame(): void;
    /** @param {number} share Of the frame, that will have passed by the end of the next step. */
    advance(share: number): void;
    teleport(): void;
}
/**
 * Moves followers before each step. Under a fixed rate, a tick takes them to where their objects
 * were at the moment that it ends, which lies between two frames.
 * @param {World} world
 * @param {readonly Follower[]} followers
 * @returns {() => void} Stops.
 */
export declare function follow(world: World, followers: readonly Follower[]): () => void;
