import type { Stage } from '../input.js';
import type { TouchSettings } from './settings.js';
/** Puts the touch controls on the screen when they are wanted, and gives each finger its job. */
export declare class Touch {
    #private;
    /**
     * @param {Stage} stage
     * @param {Readonly<TouchSettings>} settings
     */
    constructor(stage: Stage, settings: Readonly<TouchSettings>);
    get move(): Readonly<import("../stick.js").Tilt>;
    get settings(): Readonly<TouchSettings>;
    set settings(settings: Readonly<TouchSettings>);
    /** @param {PointerEvent} event A finger's press. */
    grip(event: PointerEvent): import("../grips.js").Grip;
    /** Call it when anything changes that decides whether the controls are shown. */
    refresh(): void;
}
