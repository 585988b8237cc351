import { AnimationClip, Matrix3, Vector3 } from 'three';
import type { Object3D } from 'three';
/**
 * Takes a cycle's steady travel out, which leaves its sway, and says how fast it was.
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @returns {{clip: AnimationClip, speed?: number}}
 */
export declare function holdCycleInPlace(clip: AnimationClip, object: Object3D): {
    clip: AnimationClip;
    speed?: number;
};
/**
 * Keeps any other clip over the spot where it begins, if it would end far from there.
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @param {number} height Of the body.
 * @param {boolean} isClimb Its rise is travel too. In other clips that is crouching or getting up.
 */
export declare function holdMoveInPlace(clip: AnimationClip, object: Object3D, height: number, isClimb: boolean): AnimationClip;
export type Path = {
    first: Vector3;
    travel: Vector3;
    duration: number;
    toWorld: Matrix3;
};
