/**
 * The mouse counts as part of the keyboard, since one player holds both.
 * @param {string} control
 * @returns {'keyboard' | 'gamepad' | null} Null if there is no such control.
 */
export function deviceOf(control: string): "keyboard" | "gamepad" | null;
/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS: string[];
/** In the order of the standard mapping, and named as on an Xbox pad. */
export const GAMEPAD_BUTTONS: string[];
