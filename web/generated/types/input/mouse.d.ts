import type { Stage } from './input.js';
/** @import { Stage } from './input.js' */
/**
 * Locks the pointer on a click, and presses the actions that mouse buttons are bound to.
 * @param {Stage} stage
 */
export declare function listenToMouseButtons({ element, view, lock, actions, picker, signal }: Stage): void;
/**
 * Turns the view while the pointer is locked.
 * @param {Stage} stage
 */
export declare function listenToMouseMoves({ view, lock, look, lastDevice, signal }: Stage): void;
