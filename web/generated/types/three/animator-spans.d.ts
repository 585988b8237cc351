import type { Body, World } from '../core/index.js';
export type Span = {
    /**
     * Seconds that the whole clip takes; 0 for its own time.
     */
    duration: number;
    /**
     * The share of the clip that the move leaves out.
     */
    start: number;
};
/**
 * Until a rising body is back at this height.
 * @param {Body} body
 * @returns {Span}
 */
export declare function spanOfJump({ velocity, tuning }: Body): Span;
/**
 * The clip is taken for a pull-up by the body's height and then in by its radius, so a lower ledge
 * starts it part way.
 * @param {World} world
 * @param {Body} body
 * @returns {Span}
 */
export declare function spanOfMantle(world: World, body: Body): Span;
