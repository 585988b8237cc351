/** In the order of `MouseEvent.button`. */
export declare const MOUSE_BUTTONS: string[];
/** In the order of the standard mapping, and named as on an Xbox pad. */
export declare const GAMEPAD_BUTTONS: string[];
/**
 * The mouse counts as part of the keyboard, since one player holds both.
 * @param {string} control
 * @returns {'keyboard' | 'gamepad' | null} Null if there is no such control.
 */
export declare function deviceOf(control: string): 'keyboard' | 'gamepad' | null;
