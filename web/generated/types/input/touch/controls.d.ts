import type { Grip } from '../grips.js';
import type { Stage } from '../input.js';
import type { TouchSettings } from './settings.js';
/** @import { Grip } from '../grips.js' */
/** @import { Stage } from '../input.js' */
/** @import { TouchSettings } from './settings.js' */
/** Times the mouse's sensitivity. A thumb has far less room than a mouse. */
export declare const FINGER_GAIN = 3;
/** The stick and the buttons, for as long as they are on the screen. */
export declare class TouchControls {
    #private;
    move: Readonly<import("../stick.js").Tilt>;
    /**
     * @param {Stage} stage
     * @param {TouchSettings['buttons']} buttons
     */
    constructor(stage: Stage, buttons: TouchSettings['buttons']);
    /** @param {TouchSettings['buttons']} buttons */
    setButtons(buttons: TouchSettings['buttons']): void;
    /**
     * @param {PointerEvent} event A finger's press.
     * @returns {Grip | null} Null if it is on no control.
     */
    grip(event: PointerEvent): Grip | null;
    remove(): void;
}
