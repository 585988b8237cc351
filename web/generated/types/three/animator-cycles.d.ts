import type { AnimationClip } from 'three';
/**
 * The share of its cycle at which a clip looks most like the start of another, so that one that
 * sets off on the left foot can be mixed with one that sets off on the right.
 * @param {AnimationClip} clip
 * @param {AnimationClip} reference
 */
export declare function findOffset(clip: AnimationClip, reference: AnimationClip): number;
