import type { Claim } from './registry.js';
export type BodyInput = {
    /**
     * From -1 to 1. With `right`, capped at a length of 1.
     */
    forward: number;
    /**
     * From -1 to 1.
     */
    right: number;
    /**
     * Radians. 0 faces -Z; more turns left.
     */
    yaw: number;
    /**
     * Radians. More looks up.
     */
    pitch: number;
    /**
     * Multiplies the speed of every gait.
     */
    speedScale: number;
    jump: boolean;
    crouch: boolean;
    sprint: boolean;
    dash: boolean;
    dive: boolean;
    /**
     * A body that turns faces `yaw`, and not the way it goes.
     */
    strafe: boolean;
};
/**
 * @param {Claim} claim
 * @returns {BodyInput}
 */
export declare function createBodyInput(claim: Claim): BodyInput;
