/** Puts the touch controls on the screen when they are wanted, and gives each finger its job. */
export class Touch {
    /**
     * @param {Stage} stage
     * @param {Readonly<TouchSettings>} settings
     */
    constructor(stage: Stage, settings: Readonly<TouchSettings>);
    get move(): Readonly<import("../stick.js").Tilt>;
    set settings(settings: Readonly<TouchSettings>);
    get settings(): Readonly<TouchSettings>;
    /** @param {PointerEvent} event A finger's press. */
    grip(event: PointerEvent): import("../grips.js").Grip;
    /** Call it when anything changes that decides whether the controls are shown. */
    refresh(): void;
    #private;
}
import type { TouchSettings } from './settings.js';
import type { Stage } from '../input.js';
