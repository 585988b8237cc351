/** @import { Input } from '../input/index.js' */
/**
 * An input of the game's own making has no actions, and is never heard.
 * @param {Partial<Input> | null} input
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export function onLockPress(input: Partial<Input> | null, listener: () => void): () => void;
/**
 * @param {Input} input
 * @param {boolean} isShown
 */
export function showLockButton(input: Input, isShown: boolean): void;
import type { Input } from '../input/index.js';
