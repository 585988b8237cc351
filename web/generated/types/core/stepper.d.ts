import type { World } from './world.js';
export type StepperOptions = {
    /**
     * Steps per second. Without it, each frame is one step.
     */
    rate?: number | null;
    /**
     * Called before each step: set input here.
     */
    onTick?: (dt: number) => void;
    /**
     * Called after each step: read events here.
     */
    afterTick?: (dt: number) => void;
};
/** Turns frame times into steps. */
export declare class Stepper {
    #private;
    /**
     * @param {World} world
     * @param {StepperOptions} options
     */
    constructor(world: World, options: StepperOptions);
    /** Steps per second, or null for one step a frame. */
    get rate(): number | null;
    set rate(value: number | null);
    /** How far to blend from the state before the last step to the state after it, 0 to 1. */
    get alpha(): number;
    /**
     * Call once a frame. Makes the steps that are due, then draws. Time beyond 0.25 s is dropped.
     * @param {number} dt The frame's time, in seconds.
     * @returns {number} How many steps it made.
     */
    update(dt: number): number;
}
/**
 * @param {World} world
 * @param {StepperOptions} [options]
 */
export declare function createStepper(world: World, options?: StepperOptions): Stepper;
