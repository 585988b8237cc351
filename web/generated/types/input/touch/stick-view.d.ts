/** In stick radii. A thumb pushed out to this ring sprints. */
export declare const SPRINT_REACH = 1.55;
/** Draws the stick: faint in its corner, and under the thumb while there is one. */
export declare class StickView {
    #private;
    /** @param {Element} parent */
    constructor(parent: Element);
    /** Pixels. */
    get radius(): number;
    /**
     * @param {{x: number, y: number}} centre Pixels, in the window.
     * @param {{x: number, y: number}} push In stick radii.
     * @param {'off' | 'ready' | 'on'} sprint
     */
    hold(centre: {
        x: number;
        y: number;
    }, push: {
        x: number;
        y: number;
    }, sprint: 'off' | 'ready' | 'on'): void;
    rest(): void;
}
