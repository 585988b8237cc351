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
/** Listeners in the order they came. One may add or stop another while it is called. */
export declare class Listeners {
    #private;
    /** @param {WorldListener} listener */
    add(listener: WorldListener): () => void;
    /**
     * @param {'beforeStep' | 'afterStep'} hook
     * @param {number} dt
     * @param {readonly Body[]} [bodies]
     */
    tell(hook: 'beforeStep' | 'afterStep', dt: number, bodies?: readonly Body[]): void;
    /**
     * @param {number} dt
     * @param {number} lag
     */
    beginFrame(dt: number, lag: number): void;
    /** @param {number} alpha */
    draw(alpha: number): void;
    clear(): void;
}
