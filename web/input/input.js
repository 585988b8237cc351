import {
  requireBoolean,
  requireFunction,
  requireNumber,
  requireOptions,
  wrongType,
} from '../core/checks.js';
import { BODY_BUTTON_NAMES } from './action-table.js';
import { Actions } from './actions.js';
import { Attention } from './attention.js';
import { bindingsWith, changeBindings, requireAction } from './bindings.js';
import { ControlPicker } from './control-picker.js';
import { Gamepads, requireGamepad } from './gamepads.js';
import { listenToGrips, lookGrip } from './grips.js';
import { Keyboard } from './keyboard.js';
import { LastDevice } from './last-device.js';
import { Look } from './look.js';
import { listenToMouseButtons, listenToMouseMoves } from './mouse.js';
import { isElement } from './page-controls.js';
import { PointerLock } from './pointer-lock.js';
import { Touch } from './touch/touch.js';
import { changeTouchSettings, DEFAULT_TOUCH_SETTINGS } from './touch/settings.js';

/** @import { BodyButton } from './action-table.js' */
/** @import { BindingChanges } from './bindings.js' */
/** @import { Device } from './last-device.js' */
/** @import { LockState } from './pointer-lock.js' */
/** @import { TouchChanges } from './touch/settings.js' */

/**
 * @typedef {object} InputOptions
 * @property {HTMLElement} element Locks the pointer when clicked; usually the canvas.
 * @property {number} [sensitivity] Radians per pixel. 0.002 by default.
 * @property {number} [lookSpeed] Radians a second at a stick's full push. 3.5 by default.
 * @property {boolean} [invertY] Whether moving the mouse, a stick or a finger forward looks down.
 * @property {number} [deadZone] The share of a pad's stick's travel that does nothing. 0.15 by default.
 * @property {BindingChanges} [actions] The game's own actions, and their controls.
 * @property {BindingChanges} [bindings] Applied as by `rebind`.
 * @property {boolean | number} [gamepad] Every pad (the default), none, or the one with this index.
 * @property {TouchChanges} [touch] Applied as by `setTouch`.
 * @property {number} [yaw] Radians.
 * @property {number} [pitch] Radians.
 */

/**
 * @typedef {Partial<Record<'forward' | 'right' | 'yaw' | 'pitch', number>
 *   & Record<BodyButton, boolean>>} InputTarget
 */

/**
 * What the devices of one input share.
 * @typedef {object} Stage
 * @property {HTMLElement} element
 * @property {Window} view The element's window, which may be another frame's.
 * @property {Actions} actions
 * @property {ControlPicker} picker
 * @property {LastDevice} lastDevice
 * @property {Look} look
 * @property {PointerLock} lock
 * @property {Attention} attention
 * @property {AbortSignal} signal Removes every listener on disposal.
 */

/** The options that are also members. */
const SETTABLE = /** @type {const} */ ([
  'sensitivity',
  'lookSpeed',
  'invertY',
  'deadZone',
  'yaw',
  'pitch',
]);
const OPTION_NAMES = ['element', ...SETTABLE, 'actions', 'bindings', 'gamepad', 'touch'];

/** @param {number} value */
const clampAxis = (value) => Math.min(Math.max(value, -1), 1);

/**
 * Starts listening to the keyboard, the mouse, gamepads and fingers.
 * @param {InputOptions} options
 */
export function createInput(options) {
  return new Input(options);
}

export class Input {
  #look = new Look();
  #stickSettings = { deadZone: 0.15 };
  #listening = new AbortController();
  #lock;
  #attention;
  #actions;
  #picker;
  #lastDevice;
  #gamepads;
  #touch;

  /** @param {InputOptions} options */
  constructor(options) {
    requireOptions('options', options, OPTION_NAMES);
    for (const name of SETTABLE) {
      if (options[name] !== undefined) Object.assign(this, { [name]: options[name] });
    }
    const { element, actions = {}, bindings = {}, gamepad = true, touch = true } = options;
    const allBindings = changeBindings('bindings', bindingsWith(actions), bindings);
    const touchSettings = changeTouchSettings(DEFAULT_TOUCH_SETTINGS, touch, allBindings);
    requireGamepad(gamepad);
    const view = isElement(element) && element.ownerDocument.defaultView;
    if (!view) throw wrongType('element', 'an element of a page', element);

    const { signal } = this.#listening;
    const lock = (this.#lock = new PointerLock(element, view, signal));
    /** @type {Stage} */
    const stage = {
      element,
      view,
      signal,
      lock,
      look: this.#look,
      attention: (this.#attention = new Attention(element, lock, view, signal)),
      actions: (this.#actions = new Actions(allBindings, signal)),
      picker: (this.#picker = new ControlPicker(signal)),
      lastDevice: (this.#lastDevice = new LastDevice(view, signal)),
    };
    new Keyboard(stage);
    listenToMouseButtons(stage);
    listenToMouseMoves(stage);
    listenToGrips(stage, (event) =>
      event.pointerType === 'touch' ? this.#touch.grip(event) : lookGrip(stage.look, event),
    );
    this.#gamepads = new Gamepads(stage, gamepad, this.#stickSettings);
    this.#touch = new Touch(stage, touchSettings);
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

  /** Radians a second, with a pad's stick pushed all the way sideways. */
  get lookSpeed() {
    return this.#look.speed;
  }

  set lookSpeed(radiansPerSecond) {
    this.#look.speed = requireNumber('lookSpeed', radiansPerSecond, 0, 100);
  }

  /** The share of a pad's stick's travel that does nothing. */
  get deadZone() {
    return this.#stickSettings.deadZone;
  }

  set deadZone(share) {
    this.#stickSettings.deadZone = requireNumber('deadZone', share, 0, 0.9);
  }

  /** Whether moving the mouse, a stick or a finger forward looks down. */
  get invertY() {
    return this.#look.invertY;
  }

  set invertY(isInverted) {
    this.#look.invertY = requireBoolean('invertY', isInverted);
  }

  /** While true, nothing turns the view or reaches the body, but actions are still heard. */
  get isPaused() {
    return this.#actions.isPaused;
  }

  set isPaused(isPaused) {
    this.#actions.isPaused = this.#look.isFrozen = requireBoolean('isPaused', isPaused);
    this.#touch.refresh();
  }

  /** The one used last. The mouse counts as `'keyboard'`. */
  get device() {
    return this.#lastDevice.current;
  }

  /** The tilt of the pads' left stick, right and down. For menus: a pause does not hide it. */
  get stick() {
    return { ...this.#gamepads.move };
  }

  /** Frozen, and fit to be saved as JSON and given to `rebind`. */
  get bindings() {
    return this.#actions.bindings;
  }

  /** The settings of the touch controls. Frozen. */
  get touch() {
    return this.#touch.settings;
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

    // The game's frame callback may run before the pads' own.
    this.#gamepads.poll();
    const actions = this.#actions;
    let forward = Number(actions.read('forward')) - Number(actions.read('back'));
    let right = Number(actions.read('right')) - Number(actions.read('left'));
    for (const stick of this.isPaused ? [] : [this.#gamepads.move, this.#touch.move]) {
      forward -= stick.y;
      right += stick.x;
    }
    target.forward = clampAxis(forward);
    target.right = clampAxis(right);
    for (const name of BODY_BUTTON_NAMES) target[name] = actions.read(name);
    target.yaw = this.yaw;
    target.pitch = this.pitch;
  }

  /**
   * Whether any control of the action is down now.
   * @param {string} action
   */
  isHeld(action) {
    this.#requireLive('isHeld');
    return this.#actions.isHeld(requireAction('action', action, this.bindings));
  }

  /**
   * Calls `listener` on each press of the action, whether or not the game is stepping.
   * @param {string} action
   * @param {() => void} listener
   * @returns {() => void} Stops listening.
   */
  onPress(action, listener) {
    this.#requireLive('onPress');
    requireAction('action', action, this.bindings);
    requireFunction('listener', listener);
    return this.#actions.presses.on((pressed) => pressed === action && listener());
  }

  /**
   * Changes the controls of the actions it names, on the devices it names.
   * @param {BindingChanges} changes
   */
  rebind(changes) {
    this.#actions.bindings = changeBindings('bindings', this.bindings, changes);
  }

  /**
   * The next key, mouse button or pad button to be pressed, which then does nothing else.
   * @param {AbortSignal} [signal] Rejects the promise, as `dispose` does.
   * @returns {Promise<string>}
   */
  nextControl(signal) {
    this.#requireLive('nextControl');
    return this.#picker.next(signal);
  }

  /**
   * Changes the given settings of the touch controls, and keeps the rest.
   * @param {TouchChanges} changes
   */
  setTouch(changes) {
    this.#touch.settings = changeTouchSettings(this.touch, changes, this.bindings);
  }

  /**
   * Calls `listener` whenever `device` changes.
   * @param {(device: Device) => void} listener
   * @returns {() => void} Stops listening.
   */
  onDeviceChange(listener) {
    this.#requireLive('onDeviceChange');
    requireFunction('listener', listener);
    return this.#lastDevice.changes.on(listener);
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

  /** Frees the pointer and removes the touch controls and every listener. */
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
