/* Radians. Straight up or down, a view built with `lookAt` loses its heading and flips. */
const MAX_PITCH = Math.PI / 2 - 0.01;

/** Where the player looks. Every device turns the same one. */
export class Look {
  yaw = 0;
  /** Radians per pixel. */
  sensitivity = 0.002;
  invertY = false;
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
    this.yaw -= right * this.sensitivity;
    this.pitch -= (this.invertY ? -down : down) * this.sensitivity;
  }
}
