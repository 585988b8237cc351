import { BODY_ACTIONS, BODY_BUTTON_NAMES } from './action-table.js';
import { Button } from './button.js';
import { deviceOf } from './controls.js';
import { Emitter } from './emitter.js';

/** @import { Bindings } from './bindings.js' */

/** @typedef {string | object} Holder A control's name, or anything else that holds an action. */

/** Where the presses of all devices meet. An action is held while anything holds it. */
export class Actions {
  bindings;
  /** @type {Emitter<string>} */
  presses;

  /**
   * Settled at the press, so that rebinding a held control leaves nothing stuck.
   * @type {Map<Holder, readonly string[]>}
   */
  #holds = new Map();
  #buttons = new Map([...BODY_ACTIONS.keys()].map((action) => [action, new Button()]));
  #isPaused = false;

  /**
   * @param {Bindings} bindings
   * @param {AbortSignal} signal
   */
  constructor(bindings, signal) {
    this.bindings = bindings;
    this.presses = new Emitter(signal);
  }

  get isPaused() {
    return this.#isPaused;
  }

  set isPaused(isPaused) {
    if (isPaused !== this.#isPaused) this.#buttons.forEach((button) => button.forgetTap());
    this.#isPaused = isPaused;
  }

  /** @param {string} control */
  isBound(control) {
    return this.#boundTo(control).length > 0;
  }

  /** @param {string} action */
  isHeld(action) {
    for (const actions of this.#holds.values()) if (actions.includes(action)) return true;
    return false;
  }

  /**
   * The value of one of the body's actions for the next step.
   * @param {string} action
   */
  read(action) {
    return !this.#isPaused && /** @type {Button} */ (this.#buttons.get(action)).read();
  }

  /**
   * @param {string} control
   * @returns {string[]} The actions that it holds.
   */
  pressControl(control) {
    const actions = this.#boundTo(control);
    this.press(control, actions);
    return actions;
  }

  /**
   * @param {Holder} holder
   * @param {readonly string[]} actions
   */
  press(holder, actions) {
    if (this.#holds.has(holder)) return;
    const fresh = actions.filter((action) => !this.isHeld(action));
    this.#holds.set(holder, actions);
    for (const action of fresh) {
      // The press that closes a menu must not also jump. A direction may be held in advance.
      const isForMenu = this.#isPaused && BODY_BUTTON_NAMES.some((name) => name === action);
      if (!isForMenu) this.#buttons.get(action)?.set(true);
      this.presses.emitSoon(action);
    }
  }

  /**
   * @param {Holder} holder
   * @returns {boolean} Whether it was down.
   */
  release(holder) {
    const actions = this.#holds.get(holder);
    if (!actions) return false;
    this.#holds.delete(holder);
    for (const action of actions) if (!this.isHeld(action)) this.#buttons.get(action)?.set(false);
    return true;
  }

  /** Lets go of every key and mouse button, and of the taps that no step has read. */
  releaseKeyboard() {
    for (const holder of this.#holds.keys()) {
      if (typeof holder === 'string' && deviceOf(holder) === 'keyboard') this.release(holder);
    }
    this.#buttons.forEach((button) => button.forgetTap());
  }

  /** @param {string} control */
  #boundTo(control) {
    return Object.keys(this.bindings).filter((action) => {
      const { keyboard, gamepad } = this.bindings[action];
      return keyboard.includes(control) || gamepad.includes(control);
    });
  }
}
