/* Radians. Straight up or down, a view built with `lookAt` loses its heading and flips. */
const MAX_PITCH = Math.PI / 2 - 0.01;

/** Where the player looks. Every device turns the same one. */
export class Look {
  yaw = 0;
  /** Radians per pixel. */
  sensitivity = 0.002;
  /** Radians a second, with a stick pushed all the way sideways. */
  speed = 3.5;
  invertY = false;
  isFrozen = false;
  #pitch = 0;

  get pitch() {
    return this.#pitch;
  }

  set pitch(radians) {
    this.#pitch = Math.min(Math.max(radians, -MAX_PITCH), MAX_PITCH);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  turnByPixels(right, down) {
    this.turn(right * this.sensitivity, down * this.sensitivity);
  }

  /**
   * @param {number} right Radians.
   * @param {number} down Radians.
   */
  turn(right, down) {
    if (this.isFrozen) return;
    this.yaw -= right;
    this.pitch -= this.invertY ? -down : down;
  }
}
