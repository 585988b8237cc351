import { AnimationClip } from 'three';
import type { Object3D } from 'three';
import type { Role } from './animator-table.js';
export type Motion = {
    role: string;
    clip: AnimationClip;
    once?: Role['once'];
    /**
     * Body heights a second that it shows; 0 if it is played by the clock.
     */
    pace: number;
    /**
     * The share of its cycle at which it is in step with the others.
     */
    offset: number;
    /**
     * The same cycle, played backward.
     */
    reversed?: Motion;
    isReversed?: boolean;
};
export declare class Motions {
    #private;
    /**
     * @param {Object3D} object
     * @param {number} height Of the body.
     * @param {Map<string, AnimationClip>} clips By role.
     * @param {Record<string, number>} speeds
     */
    constructor(object: Object3D, height: number, clips: Map<string, AnimationClip>, speeds: Record<string, number>);
    /** @param {string} role */
    own(role: string): Motion | undefined;
    /**
     * Its own, or the best that can stand in for it.
     * @param {string} role
     */
    nearest(role: string): Motion;
}
/**
 * @param {readonly AnimationClip[]} clips
 * @param {Record<string, unknown>} mapping
 */
export declare function castClips(clips: readonly AnimationClip[], mapping: Record<string, unknown>): Map<string, AnimationClip>;
