/** @param {unknown} which */
export function requireGamepad(which: unknown): void;
/** Reads the pads with the standard mapping as if they were one. */
export class Gamepads {
    /**
     * @param {Stage} stage
     * @param {boolean | number} which All, none, or the pad with this index.
     * @param {{ readonly deadZone: number }} settings
     */
    constructor(stage: Stage, which: boolean | number, settings: {
        readonly deadZone: number;
    });
    /** The left stick. */
    move: Readonly<import("./stick.js").Tilt>;
    /** Pads send no events, so this finds what changed. */
    poll(): void;
    #private;
}
import type { Stage } from './input.js';
