import { AnimationClip } from 'three';
import type { Object3D } from 'three';
/**
 * Takes the travel out of a cycle that was exported with it, and says how fast it was.
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @returns {{clip: AnimationClip, speed?: number}}
 */
export declare function holdInPlace(clip: AnimationClip, object: Object3D): {
    clip: AnimationClip;
    speed?: number;
};
/**
 * The share of its cycle at which a clip looks most like the start of another, so that one that
 * sets off on the left foot can be mixed with one that sets off on the right.
 * @param {AnimationClip} clip
 * @param {AnimationClip} reference
 */
export declare function findOffset(clip: AnimationClip, reference: AnimationClip): number;
