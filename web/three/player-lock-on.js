// The lock-on action of an input from `createInput`.

/** @import { Input } from '../input/index.js' */

/**
 * An input of the game's own making has no actions, and is never heard.
 * @param {Partial<Input> | null} input
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export function onLockPress(input, listener) {
  if (!input?.bindings?.lockOn || !input.onPress) return () => {};
  return input.onPress('lockOn', () => input.isPaused || listener());
}

/**
 * @param {Input} input
 * @param {boolean} isShown
 */
export function showLockButton(input, isShown) {
  const { buttons } = input.touch;
  const others = buttons.filter(({ action }) => action !== 'lockOn');
  if (isShown === others.length < buttons.length) return;
  input.setTouch({ buttons: isShown ? [...others, 'lockOn'] : others });
}
