/** Listeners in the order they came. One may add or stop another while it is called. */
export class Listeners {
    /** @param {WorldListener} listener */
    add(listener: WorldListener): () => void;
    /**
     * @param {'beforeStep' | 'afterStep'} hook
     * @param {number} dt
     * @param {readonly Body[]} [bodies]
     */
    tell(hook: "beforeStep" | "afterStep", dt: number, bodies?: readonly Body[]): void;
    /**
     * @param {number} dt
     * @param {number} lag
     */
    beginFrame(dt: number, lag: number): void;
    /** @param {number} alpha */
    draw(alpha: number): void;
    clear(): void;
    #private;
}
/**
 * Something that takes part in a world's steps without making them, as a player does.
 * The step hooks are given the step's `bodies` if it has a list, and skip a step of no time.
 */
export type WorldListener = {
    /**
     * Under a fixed rate, a frame of `dt`
     * seconds begins, with or without steps in it. The world is `lag` seconds short of its start.
     */
    beforeFrame?: ((dt: number, lag: number) => void) | undefined;
    /**
     * Write input here.
     */
    beforeStep?: ((dt: number, bodies?: readonly Body[]) => void) | undefined;
    /**
     * Read events here.
     */
    afterStep?: ((dt: number, bodies?: readonly Body[]) => void) | undefined;
    /**
     * Show the world `alpha` of the way through its last step.
     */
    draw?: ((alpha: number) => void) | undefined;
};
import type { Body } from './body.js';
