import { wrongType } from '../core/checks.js';
import { deviceOf } from './controls.js';

/** Hands the next press to a rebinding screen, in place of the game. */
export class ControlPicker {
  /** @type {Set<(control: string) => void>} */
  #waiting = new Set();
  #disposal;

  /** @param {AbortSignal} disposal */
  constructor(disposal) {
    this.#disposal = disposal;
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  next(signal = this.#disposal) {
    if (typeof signal?.throwIfAborted !== 'function') {
      throw wrongType('signal', 'an AbortSignal', signal);
    }
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const settled = new AbortController();
      const stopWaiting = () => {
        this.#waiting.delete(take);
        settled.abort();
      };
      /** @param {string} control */
      const take = (control) => {
        stopWaiting();
        resolve(control);
      };
      this.#waiting.add(take);
      for (const cause of [signal, this.#disposal]) {
        const giveUp = () => {
          stopWaiting();
          reject(cause.reason);
        };
        cause.addEventListener('abort', giveUp, { signal: settled.signal });
      }
    });
  }

  /**
   * @param {string} control Has just been pressed.
   * @returns {boolean} Whether it was taken.
   */
  offer(control) {
    if (this.#waiting.size === 0 || !deviceOf(control)) return false;
    for (const take of this.#waiting) take(control);
    return true;
  }
}
