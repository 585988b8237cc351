import { requireFunction, requireOptions, wrongType } from './checks.js';

/** @import { Body } from './body.js' */

/**
 * Something that takes part in a world's steps without making them, as a player does.
 * The step hooks are given the step's `bodies` if it has a list, and skip a step of no time.
 * @typedef {object} WorldListener
 * @property {(dt: number, lag: number) => void} [beforeFrame] Under a fixed rate, a frame of `dt`
 *   seconds begins, with or without steps in it. The world is `lag` seconds short of its start.
 * @property {(dt: number, bodies?: readonly Body[]) => void} [beforeStep] Write input here.
 * @property {(dt: number, bodies?: readonly Body[]) => void} [afterStep] Read events here.
 * @property {(alpha: number) => void} [draw] Show the world `alpha` of the way through its last step.
 */

const HOOKS = /** @type {const} */ (['beforeFrame', 'beforeStep', 'afterStep', 'draw']);

/** Listeners in the order they came. One may add or stop another while it is called. */
export class Listeners {
  /** @type {readonly {listener: WorldListener | null}[]} */
  #entries = [];

  /** @param {WorldListener} listener */
  add(listener) {
    if (typeof listener !== 'object' || listener === null)
      throw wrongType('listen', 'an object', listener);
    // An instance of a class has other members by right. In a plain object they are misspellings.
    if (listener.constructor?.name === 'Object') requireOptions('listen', listener, HOOKS);
    for (const hook of HOOKS) {
      if (listener[hook] !== undefined) requireFunction(hook, listener[hook]);
    }

    /** @type {{listener: WorldListener | null}} */
    const entry = { listener };
    this.#entries = [...this.#entries, entry];
    return () => {
      entry.listener = null;
      this.#entries = this.#entries.filter((other) => other !== entry);
    };
  }

  /**
   * @param {typeof HOOKS[number]} hook
   * @param {number} time
   * @param {any} [detail]
   */
  tell(hook, time, detail) {
    // By index: an iterator is garbage until the engine has optimised this, which takes minutes.
    for (let i = 0, entries = this.#entries; i < entries.length; i++) {
      entries[i].listener?.[hook]?.(time, detail);
    }
  }

  clear() {
    for (const entry of this.#entries) entry.listener = null;
    this.#entries = [];
  }
}
