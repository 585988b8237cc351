// The server's clock, as well as a page can know it. Everyone keeps to it, so all see one ferry.

import { RATE } from '../shared/protocol.js';

/** Ticks given up at each reading, so that a fast clock here never gets ahead of the server's. */
const SLIP = 0.02;

/** @param {number} milliseconds */
const ticksIn = (milliseconds) => (milliseconds / 1000) * RATE;

export class Clock {
  #offset = -Infinity;

  /**
   * A reading is always old, so the one that was delayed least is the best.
   * @param {number} tick
   */
  hear(tick) {
    this.#offset = Math.max(this.#offset - SLIP, tick - ticksIn(performance.now()));
  }

  /** @param {number} time As `performance.now()` gives. */
  tickAt(time) {
    return ticksIn(time) + this.#offset;
  }
}
