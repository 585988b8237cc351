import type { AnimationClip } from 'three';
/**
 * The most plainly named clip for each role that has any.
 * @param {readonly AnimationClip[]} clips
 */
export declare function findClips(clips: readonly AnimationClip[]): Map<string, AnimationClip>;
