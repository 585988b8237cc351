import type { Bindings } from '../bindings.js';
export type TouchButton = {
    action: string;
    /**
     * A short text. By default the action's icon, or else its name.
     */
    label?: string;
    /**
     * An SVG path, stroked in a square of 24, in place of the label.
     */
    icon?: string;
};
export type TouchSettings = {
    /**
     * `'auto'`: while touch is the device last used.
     */
    show: 'auto' | 'always' | 'never';
    /**
     * The first is the largest.
     */
    buttons: readonly Readonly<TouchButton>[];
};
export type TouchChanges = boolean | {
    show?: TouchSettings['show'];
    buttons?: readonly (string | TouchButton)[];
};
/** @type {Readonly<TouchSettings>} */
export declare const DEFAULT_TOUCH_SETTINGS: Readonly<TouchSettings>;
/**
 * @param {Readonly<TouchSettings>} settings
 * @param {TouchChanges} changes
 * @param {Bindings} bindings
 * @returns {Readonly<TouchSettings>}
 */
export declare function changeTouchSettings(settings: Readonly<TouchSettings>, changes: TouchChanges, bindings: Bindings): Readonly<TouchSettings>;
