import type { Look } from './camera-mount.js';
/** @import { Look } from './camera-mount.js' */
export declare class Hand {
    #private;
    /** @param {Look} look */
    constructor(look: Look);
    /**
     * Spreads a frame's turn over its time. Given whole to the next tick, a steady turn would reach
     * the ticks in lumps of two frames or three, and judder.
     * @param {number} dt
     * @param {number} lag
     */
    beginFrame(dt: number, lag: number): void;
    /**
     * The turn that belongs to the next step.
     * @param {number} dt
     * @returns {Look}
     */
    take(dt: number): Look;
    /**
     * Sets the look, in a way that does not count as a turn.
     * @param {number} yaw
     * @param {number} pitch
     */
    set(yaw: number, pitch: number): void;
}
