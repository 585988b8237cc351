import type { Body } from './body.js';
export type WorldListener = {
    /**
     * Under a fixed rate, a frame of `dt`
     * seconds begins, with or without steps in it. The world is `lag` seconds short of its start.
     */
    beforeFrame?: (dt: number, lag: number) => void;
    /**
     * Write input here.
     */
    beforeStep?: (dt: number, bodies?: readonly Body[]) => void;
    /**
     * Read events here.
     */
    afterStep?: (dt: number, bodies?: readonly Body[]) => void;
    /**
     * Show the world `alpha` of the way through its last step.
     */
    draw?: (alpha: number) => void;
};
/** @import { Body } from './body.js' */
/**
 * Something that takes part in a world's steps without making them, as a player does.
 * The step hooks are given the step's `bodies` if it has a list, and skip a step of no time.
 * @typedef {object} WorldListener
 * @property {(dt: number, lag: number) => void} [beforeFrame] Under a fixed rate, a frame of `dt`
 *   seconds begins, with or without steps in it. The world is `lag` seconds short of its start.
 * @property {(dt: number, bodies?: readonly Body[]) => void} [beforeStep] Write input here.
 * @property {(dt: number, bodies?: readonly Body[]) => void} [afterStep] Read events here.
 * @property {(alpha: number) => void} [draw] Show the world `alpha` of the way through its last step.
 */
declare const HOOKS: readonly ['beforeFrame', 'beforeStep', 'afterStep', 'draw'];
/** Listeners in the order they came. One may add or stop another while it is called. */
export declare class Listeners {
    #private;
    /** @param {WorldListener} listener */
    add(listener: WorldListener): () => void;
    /**
     * @param {typeof HOOKS[number]} hook
     * @param {number} time
     * @param {any} [detail]
     */
    tell(hook: typeof HOOKS[number], time: number, detail?: any): void;
    clear(): void;
}
export {};
