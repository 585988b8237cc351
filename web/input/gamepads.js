import { describe, wrongType } from '../core/checks.js';
import { GAMEPAD_BUTTONS } from './controls.js';
import { addTilts, CENTRED, tiltOf } from './stick.js';

/** @import { Stage } from './input.js' */

/* Of a trigger's travel. Apart, so that a finger resting at one of them does not chatter. */
const TRIGGER_PRESS = 0.3;
const TRIGGER_RELEASE = 0.2;

/** Of the sideways look speed. There is far less to cross between floor and ceiling. */
const PITCH_SHARE = 0.7;

/** Seconds. As for a step, time beyond this is a stall and is dropped. */
const LONGEST_FRAME = 0.25;

/** Reads the pads with the standard mapping as if they were one. */
export class Gamepads {
  /** The left stick. */
  move = CENTRED;

  #stage;
  #which;
  #settings;
  /** The right stick. */
  #aim = CENTRED;
  /** @type {Set<string>} */
  #down = new Set();
  /** @type {string | null} The stick whose click keeps the sprint on. */
  #sprintLatch = null;
  #frame = 0;

  /**
   * @param {Stage} stage
   * @param {boolean | number} which All, none, or the pad with this index.
   * @param {{ readonly deadZone: number }} settings
   */
  constructor(stage, which, settings) {
    this.#stage = stage;
    this.#which = which;
    this.#settings = settings;

    // A button that is down already was pressed for whatever came before this input.
    const pads = this.#connected();
    this.#down = new Set(GAMEPAD_BUTTONS.filter((_, index) => this.#isDown(pads, index)));
    this.#pollNextFrame();
    stage.signal.addEventListener('abort', () => stage.view.cancelAnimationFrame(this.#frame));
  }

  /** Pads send no events, so this finds what changed. */
  poll() {
    const pads = this.#connected();
    this.#readSticks(pads);
    GAMEPAD_BUTTONS.forEach((control, index) => {
      if (!this.#isDown(pads, index)) {
        if (this.#down.delete(control)) this.#stage.actions.release(control);
      } else if (!this.#down.has(control)) {
        this.#press(control);
      }
    });
    const latch = this.#sprintLatch;
    if (latch && this.move === CENTRED && !this.#down.has(latch)) this.#setSprintLatch(null);
  }

  /**
   * On the display's clock and not the game's, so that a paused game hears presses, and the view
   * turns evenly whatever steps a frame holds.
   * @param {number} [lastTime] Milliseconds.
   */
  #pollNextFrame(lastTime) {
    if (this.#which === false) return;
    this.#frame = this.#stage.view.requestAnimationFrame((time) => {
      this.#pollNextFrame(time);
      this.poll();
      this.#turn(Math.min((time - (lastTime ?? time)) / 1000, LONGEST_FRAME));
    });
  }

  /** @param {number} dt Seconds. */
  #turn(dt) {
    const { look } = this.#stage;
    const { x, y } = this.#aim;
    // Speed goes with the square of the tilt, which leaves half the travel for fine aim.
    const angle = Math.hypot(x, y) * look.speed * dt;
    look.turn(x * angle, y * angle * PITCH_SHARE);
  }

  /** @returns {Gamepad[]} */
  #connected() {
    const { navigator, document } = this.#stage.view;
    const which = this.#which;
    // A hidden page is left with the last values that it saw.
    if (which === false || document.hidden) return [];
    try {
      // Other mappings include pedals and throttles, whose axes rest at one end.
      return /** @type {Gamepad[]} */ (navigator.getGamepads()).filter(
        (pad) => pad?.connected && pad.mapping === 'standard' && [true, pad.index].includes(which),
      );
    } catch {
      // Forbidden by a frame's policy, or missing from an insecure page: neither will change.
      this.#which = false;
      return [];
    }
  }

  /** @param {Gamepad[]} pads */
  #readSticks(pads) {
    const { deadZone } = this.#settings;
    let move = CENTRED;
    let aim = CENTRED;
    for (const { axes } of pads) {
      move = addTilts(move, tiltOf(axes[0], axes[1], deadZone));
      aim = addTilts(aim, tiltOf(axes[2], axes[3], deadZone));
    }
    // Only as a stick leaves the centre, or one that drifts would outvote the keyboard for ever.
    const startsMoving = this.move === CENTRED && move !== CENTRED;
    const startsAiming = this.#aim === CENTRED && aim !== CENTRED;
    if (startsMoving || startsAiming) this.#stage.lastDevice.use('gamepad');
    this.move = move;
    this.#aim = aim;
  }

  /**
   * @param {Gamepad[]} pads
   * @param {number} index
   */
  #isDown(pads, index) {
    const control = GAMEPAD_BUTTONS[index];
    if (!control.endsWith('Trigger')) return pads.some((pad) => pad.buttons[index]?.pressed);
    const threshold = this.#down.has(control) ? TRIGGER_RELEASE : TRIGGER_PRESS;
    return pads.some((pad) => pad.buttons[index]?.value > threshold);
  }

  /** @param {string} control */
  #press(control) {
    const { actions, lastDevice, picker } = this.#stage;
    this.#down.add(control);
    lastDevice.use('gamepad');
    if (picker.offer(control)) return;
    // No thumb can steer a stick while holding it down, so its click lasts until the next or a stop.
    if (actions.pressControl(control).includes('sprint') && control.endsWith('Stick')) {
      this.#setSprintLatch(this.#sprintLatch ? null : control);
    }
  }

  /** @param {string | null} control */
  #setSprintLatch(control) {
    this.#sprintLatch = control;
    if (control) this.#stage.actions.press(this, ['sprint']);
    else this.#stage.actions.release(this);
  }
}

/** @param {unknown} which */
export function requireGamepad(which) {
  const expected = "true, false or a pad's index";
  if (typeof which === 'boolean') return;
  if (typeof which !== 'number') throw wrongType('gamepad', expected, which);
  if (!Number.isInteger(which) || which < 0) {
    throw new RangeError(`gamepad must be ${expected}, got ${describe(which)}`);
  }
}
