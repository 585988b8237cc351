import type { Body } from './body.js';
import type { Bytes } from './values.js';
import type { World } from './world.js';
export type PredictorOptions = {
    body: Body;
    /**
     * Called before each of its steps.
     */
    send: (tick: number, input: Uint8Array<ArrayBuffer>) => void;
    /**
     * Calls `moveTo` on each moving solid, for the end of
     * that tick. It is asked for past ticks too, so it is also the place for the body's `drive`.
     */
    pose?: (tick: number) => void;
    /**
     * The one that the body is at now; 0 by default.
     */
    tick?: number;
    /**
     * Seconds: the time constant of `offset`. 0.1 by default.
     */
    easeDuration?: number;
};
export declare class Predictor {
    #private;
    /** Stops listening. */
    dispose: () => void;
    /**
     * @param {World} world
     * @param {PredictorOptions} options
     */
    constructor(world: World, options: PredictorOptions);
    /** The last that the body has stepped. */
    get tick(): number;
    /** Add this to wherever the body or its camera is drawn: it hides corrections, and fades. */
    get offset(): {
        x: number;
        y: number;
        z: number;
    };
    /**
     * Rewinds to the server's state, and replays the ticks since. One older than the last is ignored.
     * @param {number} tick
     * @param {Bytes} state The server's `body.snapshot()` after that tick.
     * @returns {number} Metres that this moved the body: 0 if the prediction was right.
     */
    receive(tick: number, state: Bytes): number;
}
/**
 * Has a body act on its input at once, and agree with a server that hears of it later. Make it
 * after whatever writes that input in a step's hook, such as a player.
 * @param {World} world
 * @param {PredictorOptions} options
 */
export declare function createPredictor(world: World, options: PredictorOptions): Predictor;
