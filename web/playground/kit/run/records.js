// Best times, remembered between visits. Each tuning has its own, since a faster body is no feat.

import { encodeTuning } from 'surefoot';

/** @import { Tuning } from 'surefoot' */

/**
 * @param {() => Pick<Storage, 'getItem' | 'setItem'>} getStorage Even naming it can throw.
 * @param {string} name Its number goes up when the route changes.
 */
export function createRecords(getStorage, name) {
  /** @type {Map<string, number>} Where storage is blocked or full, these last for the visit. */
  const unsaved = new Map();
  /** @param {Tuning} tuning */
  const keyOf = (tuning) => `surefoot.${name}?${encodeTuning(tuning)}`;

  /**
   * @param {Tuning} tuning
   * @returns {number} Seconds; Infinity if there is none.
   */
  function bestOf(tuning) {
    const key = keyOf(tuning);
    try {
      const best = unsaved.get(key) ?? Number(getStorage().getItem(key));
      return best > 0 ? best : Infinity;
    } catch {
      return Infinity;
    }
  }

  /**
   * @param {Tuning} tuning
   * @param {number} seconds
   * @returns {boolean} Whether it is the new best.
   */
  function submit(tuning, seconds) {
    if (seconds >= bestOf(tuning)) return false;
    try {
      getStorage().setItem(keyOf(tuning), String(seconds));
    } catch {
      unsaved.set(keyOf(tuning), seconds);
    }
    return true;
  }

  return { bestOf, submit };
}
