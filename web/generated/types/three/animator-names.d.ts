/**
 * The most plainly named clip for each role that has any.
 * @param {readonly AnimationClip[]} clips
 */
export function findClips(clips: readonly AnimationClip[]): Map<string, AnimationClip>;
import type { AnimationClip } from 'three';
