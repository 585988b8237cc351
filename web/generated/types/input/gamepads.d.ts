import type { Stage } from './input.js';
/** Reads the pads with the standard mapping as if they were one. */
export declare class Gamepads {
    #private;
    /** The left stick. */
    move: Readonly<import("./stick.js").Tilt>;
    /**
     * @param {Stage} stage
     * @param {boolean | number} which All, none, or the pad with this index.
     * @param {{ readonly deadZone: number }} settings
     */
    constructor(stage: Stage, which: boolean | number, settings: {
        readonly deadZone: number;
    });
    /** Pads send no events, so this finds what changed. */
    poll(): void;
}
/** @param {unknown} which */
export declare function requireGamepad(which: unknown): void;
