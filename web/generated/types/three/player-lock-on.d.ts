import type { Input } from '../input/index.js';
/** @import { Input } from '../input/index.js' */
/**
 * An input of the game's own making has no actions, and is never heard.
 * @param {Partial<Input> | null} input
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export declare function onLockPress(input: Partial<Input> | null, listener: () => void): () => void;
/**
 * @param {Input} input
 * @param {boolean} isShown
 */
export declare function showLockButton(input: Input, isShown: boolean): void;
