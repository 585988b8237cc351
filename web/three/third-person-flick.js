// Tells a sideways flick of a stick, a mouse or a finger from a drift or a tilt.

import { MathUtils } from 'three';

/** Radians of recent turn that make a flick: 50 pixels of mouse, at the default sensitivity. */
const FLICK_ANGLE = 0.1;
/** Seconds: the time constant of "recent". So a turn slower than 1 rad/s is never a flick. */
const MEMORY = 0.1;
/** Of a flick's angle. Once the hand is this nearly still, it may flick the same way again. */
const REST_SHARE = 1 / 3;

export class Flick {
  #yaw = 0;
  #pitch = 0;
  #lastSide = 0;

  /**
   * @param {import('./camera-mount.js').Look} turn Of one step.
   * @param {number} dt
   * @returns {'left' | 'right' | null} A side once for each flick, however long it lasts.
   */
  feel({ yaw, pitch }, dt) {
    this.#yaw = MathUtils.damp(this.#yaw, (yaw / dt) * MEMORY, 1 / MEMORY, dt);
    this.#pitch = MathUtils.damp(this.#pitch, (pitch / dt) * MEMORY, 1 / MEMORY, dt);
    const [size, side] = [Math.abs(this.#yaw), Math.sign(this.#yaw)];
    if (size < REST_SHARE * FLICK_ANGLE) this.#lastSide = 0;
    if (size < Math.max(FLICK_ANGLE, Math.abs(this.#pitch))) return null;

    // However hard this one is, it is forgotten in time for the next.
    this.#yaw = side * FLICK_ANGLE;
    this.#pitch = 0;
    if (side === this.#lastSide) return null;
    this.#lastSide = side;
    return side > 0 ? 'left' : 'right';
  }
}
