// How far the player has turned a look, apart from how far the camera has turned by itself.

/** @import { Look } from './camera-mount.js' */

export class Hand {
  #look;
  /** The look as it was last read or set. */
  #known;
  /** Turned, and not yet handed to a step. */
  #pending = { yaw: 0, pitch: 0 };
  /** Radians a second over the present frame, and how many of its seconds are not yet stepped. */
  #rate = { yaw: 0, pitch: 0 };
  #timeLeft = 0;

  /** @param {Look} look */
  constructor(look) {
    this.#look = look;
    this.#known = { yaw: look.yaw, pitch: look.pitch };
  }

  /**
   * Spreads a frame's turn over its time. Given whole to the next tick, a steady turn would reach
   * the ticks in lumps of two frames or three, and judder.
   * @param {number} dt
   * @param {number} lag
   */
  beginFrame(dt, lag) {
    const { yaw, pitch } = this.#collect();
    this.#rate = dt > 0 ? { yaw: yaw / dt, pitch: pitch / dt } : { yaw: 0, pitch: 0 };
    this.#timeLeft = lag + dt;
  }

  /**
   * The turn that belongs to the next step.
   * @param {number} dt
   * @returns {Look}
   */
  take(dt) {
    this.#collect();
    this.#timeLeft = Math.max(this.#timeLeft - dt, 0);
    const { yaw, pitch } = this.#pending;
    const later = {
      yaw: this.#rate.yaw * this.#timeLeft,
      pitch: this.#rate.pitch * this.#timeLeft,
    };
    this.#pending = later;
    return { yaw: yaw - later.yaw, pitch: pitch - later.pitch };
  }

  /**
   * Sets the look, in a way that does not count as a turn.
   * @param {number} yaw
   * @param {number} pitch
   */
  set(yaw, pitch) {
    const look = Object.assign(this.#look, { yaw, pitch });
    this.#known = { yaw: look.yaw, pitch: look.pitch };
  }

  #collect() {
    const { yaw, pitch } = this.#look;
    const turn = { yaw: yaw - this.#known.yaw, pitch: pitch - this.#known.pitch };
    this.#known = { yaw, pitch };
    this.#pending.yaw += turn.yaw;
    this.#pending.pitch += turn.pitch;
    return turn;
  }
}
