/* Milliseconds. An unread tap outlives the worst frame, but one made during a pause or a
 * loading screen must not fire when the game goes on. */
const TAP_LIFETIME = 1000;

/** Turns presses and releases into one "is held" value per step, without losing a press. */
export class Button {
  #isHeld = false;
  #wasReadAsHeld = false;
  /** One time and not a queue, so that taps cannot pile up. */
  #unreadPressTime = -Infinity;

  /** @param {boolean} isHeld */
  set(isHeld) {
    if (isHeld && !this.#isHeld) this.#unreadPressTime = performance.now();
    this.#isHeld = isHeld;
  }

  forgetTap() {
    this.#unreadPressTime = -Infinity;
  }

  /** The value for the next step. */
  read() {
    let value = this.#isHeld;
    if (performance.now() - this.#unreadPressTime < TAP_LIFETIME) {
      // A body sees a press only after a release, so that may have to go first.
      value = !this.#wasReadAsHeld;
    }
    if (value) this.forgetTap();
    this.#wasReadAsHeld = value;
    return value;
  }
}
