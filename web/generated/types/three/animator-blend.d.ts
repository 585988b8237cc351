import type { AnimationAction, AnimationMixer } from 'three';
import type { Motion } from './animator-motions.js';
import type { Span } from './animator-spans.js';
export type Voice = {
    motion: Motion;
    action: AnimationAction;
    weight: number;
    /**
     * Seconds into the clip.
     */
    time: number;
    /**
     * It can only fade out.
     */
    isSpent: boolean;
};
export declare class Blend {
    #private;
    /** @param {AnimationMixer} mixer */
    constructor(mixer: AnimationMixer);
    /** The weight of each role that is playing. */
    get weights(): Record<string, number>;
    /** Whether a clip that should be seen to its end has not reached it. */
    get isFinishing(): boolean;
    /** @param {number} duration Seconds. */
    fade(duration: number): void;
    /** Clips that play once start again, if they are still wanted. */
    restart(): void;
    /**
     * @param {number} dt
     * @param {{shares: Map<Motion, number>, cadence: number}} mix
     * @param {Span} span Of the last jump or mantle.
     */
    update(dt: number, { shares, cadence }: {
        shares: Map<Motion, number>;
        cadence: number;
    }, span: Span): void;
    /** Puts the model back as it was. */
    dispose(): void;
}
