import {
  requireBoolean,
  requireFunction,
  requireNumber,
  requireOptions,
  wrongType,
} from '../core/checks.js';
import { Attention } from './attention.js';
import { completeBindings } from './bindings.js';
import { listenToDrags } from './drag.js';
import { Keyboard } from './keyboard.js';
import { Look } from './look.js';
import { listenToMouse } from './mouse.js';
import { isElement } from './page-controls.js';
import { PointerLock } from './pointer-lock.js';

/** @import { Bindings } from './bindings.js' */
/** @import { LockState } from './pointer-lock.js' */

/**
 * @typedef {object} InputOptions
 * @property {HTMLElement} element Locks the pointer when clicked; usually the canvas.
 * @property {number} [sensitivity] Radians per pixel. 0.002 by default.
 * @property {boolean} [invertY] Whether moving the mouse forward looks down.
 * @property {Partial<Bindings>} [bindings] Replaces the keys of the actions it names.
 * @property {number} [yaw] Radians.
 * @property {number} [pitch] Radians.
 */

/**
 * What the player asks of one step, summed over the devices.
 * @typedef {object} Intent
 * @property {number} forward
 * @property {number} right
 * @property {boolean} jump
 * @property {boolean} crouch
 * @property {boolean} sprint
 */

/** @typedef {Partial<Intent & { yaw: number, pitch: number }>} InputTarget */

/**
 * What the devices of one input share.
 * @typedef {object} Stage
 * @property {HTMLElement} element
 * @property {Window} view The element's window, which may be another frame's.
 * @property {Look} look
 * @property {PointerLock} lock
 * @property {Attention} attention
 * @property {AbortSignal} signal Removes every listener on disposal.
 */

const OPTION_NAMES = ['element', 'sensitivity', 'invertY', 'bindings', 'yaw', 'pitch'];

/**
 * Starts listening to the keyboard and the mouse.
 * @param {InputOptions} options
 */
export function createInput(options) {
  return new Input(options);
}

export class Input {
  #look = new Look();
  #listening = new AbortController();
  #lock;
  #attention;
  /** @type {{ addTo(intent: Intent): void }[]} The devices that move the body. */
  #devices;

  /** @param {InputOptions} options */
  constructor(options) {
    requireOptions('options', options, OPTION_NAMES);
    const { element, sensitivity, invertY, yaw, pitch, bindings = {} } = options;
    if (sensitivity !== undefined) this.sensitivity = sensitivity;
    if (invertY !== undefined) this.invertY = invertY;
    if (yaw !== undefined) this.yaw = yaw;
    if (pitch !== undefined) this.pitch = pitch;
    const keys = completeBindings(bindings);
    const view = isElement(element) && element.ownerDocument.defaultView;
    if (!view) throw wrongType('element', 'an element of a page', element);

    const { signal } = this.#listening;
    const lock = (this.#lock = new PointerLock(element, view, signal));
    const attention = (this.#attention = new Attention(element, lock, view, signal));
    const stage = { element, view, look: this.#look, lock, attention, signal };
    listenToMouse(stage);
    listenToDrags(stage);
    this.#devices = [new Keyboard(stage, keys)];
  }

  /** Radians. 0 faces -Z and positive turns left. Never wrapped, so it is safe to interpolate. */
  get yaw() {
    return this.#look.yaw;
  }

  set yaw(radians) {
    this.#look.yaw = requireNumber('yaw', radians);
  }

  /** Radians. Positive looks up. Clamped just short of straight up and down. */
  get pitch() {
    return this.#look.pitch;
  }

  set pitch(radians) {
    this.#look.pitch = requireNumber('pitch', radians);
  }

  /** Radians per pixel. */
  get sensitivity() {
    return this.#look.sensitivity;
  }

  set sensitivity(radiansPerPixel) {
    this.#look.sensitivity = requireNumber('sensitivity', radiansPerPixel, 0, 1);
  }

  /** Whether moving the mouse forward looks down. */
  get invertY() {
    return this.#look.invertY;
  }

  set invertY(isInverted) {
    this.#look.invertY = requireBoolean('invertY', isInverted);
  }

  get isLocked() {
    return this.#lock.isLocked;
  }

  /** @returns {LockState} */
  get lockState() {
    return this.isLocked ? 'locked' : this.#lock.state;
  }

  /**
   * Hands over the input for one step. Call it once before each step: it uses up short taps.
   * @param {InputTarget} target A body's `input`, or any object.
   */
  write(target) {
    this.#requireLive('write');
    if (typeof target !== 'object' || target === null) {
      throw wrongType('target', "an object, such as a body's input", target);
    }

    const intent = { forward: 0, right: 0, jump: false, crouch: false, sprint: false };
    for (const device of this.#devices) device.addTo(intent);
    Object.assign(target, intent);
    target.yaw = this.yaw;
    target.pitch = this.pitch;
  }

  /** Asks for the pointer lock. Call it from a click or a key press; see `onLockChange`. */
  lock() {
    this.#requireLive('lock');
    this.#attention.take();
    this.#lock.request();
  }

  /** Frees the pointer, and withdraws a request that is under way. */
  unlock() {
    if (!this.#listening.signal.aborted) this.#lock.release();
  }

  /**
   * Calls `listener` whenever `lockState` changes.
   * @param {(state: LockState) => void} listener
   * @returns {() => void} Stops listening.
   */
  onLockChange(listener) {
    this.#requireLive('onLockChange');
    requireFunction('listener', listener);
    return this.#lock.onChange(listener);
  }

  /** Frees the pointer and removes every listener. */
  dispose() {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.#lock.release();
  }

  /** @param {string} method */
  #requireLive(method) {
    if (this.#listening.signal.aborted) {
      throw new TypeError(`${method} needs a live input, got one that was disposed`);
    }
  }
}
