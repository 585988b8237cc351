// Without raw input a browser keeps moving the hidden cursor back to the middle, and sometimes
// reports that as movement. A hand cannot start and stop within one report, so a sudden large
// move is held back until the next report shows whether it went on.

/** @typedef {{ x: number, y: number }} Move Pixels. */

/* Pixels. A false move spans a good part of the window, so smaller ones are always real. */
const MIN_SPIKE = 120;

/* The most that a fast hand's speed changes, as a factor, from one report to the next. */
const MAX_SPEED_RATIO = 4;

/* Milliseconds. False moves come amid real ones. After a silence this long, a large move is a
 * whole flick that a stalled page or a remote desktop delivered in one piece. */
const SILENCE = 100;

/** Filters the movement of one lock, from its start. */
export class SpikeFilter {
  #onMove;
  /** @type {Move} */
  #lastAccepted = { x: 0, y: 0 };
  /** @type {Move | null} */
  #suspect = null;
  /** No silence precedes the first move, which is often the cursor's way to the middle. */
  #lastTime = Infinity;

  /** @param {(move: Move) => void} onMove Gets the real moves. */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /**
   * @param {Move} move
   * @param {number} time Milliseconds.
   */
  add(move, time) {
    if (move.x === 0 && move.y === 0) return;
    const followsSilence = time - this.#lastTime > SILENCE;
    this.#lastTime = time;

    if (this.#suspect && !followsSilence && supports(move, this.#suspect)) {
      this.#accept(this.#suspect);
    }
    this.#suspect = null;

    if (size(move) < MIN_SPIKE || followsSilence || supports(this.#lastAccepted, move)) {
      this.#accept(move);
    } else {
      this.#suspect = move;
    }
  }

  /** @param {Move} move */
  #accept(move) {
    this.#lastAccepted = move;
    this.#onMove(move);
  }
}

/** @param {Move} move */
const size = (move) => Math.hypot(move.x, move.y);

/**
 * Whether a neighbouring move goes the same way, and fast enough, for a large one to be real.
 * @param {Move} neighbour
 * @param {Move} large
 */
function supports(neighbour, large) {
  const isSameWay = neighbour.x * large.x + neighbour.y * large.y > 0;
  return isSameWay && size(neighbour) * MAX_SPEED_RATIO >= size(large);
}
