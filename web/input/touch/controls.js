import { lookGrip } from '../grips.js';
import { CENTRED, tiltOf } from '../stick.js';
import { ButtonView } from './button-view.js';
import { Overlay } from './overlay.js';
import { SPRINT_REACH, StickView } from './stick-view.js';

/** @import { Grip } from '../grips.js' */
/** @import { Stage } from '../input.js' */
/** @import { TouchSettings } from './settings.js' */

/** Times the mouse's sensitivity. A thumb has far less room than a mouse. */
export const FINGER_GAIN = 3;

/** Of the width. A finger that lands left of this takes the stick. */
const STICK_SHARE = 0.45;

/* In stick radii. A sprint ends well inside the ring that starts it, so a wobble keeps it. The
 * stick trails a thumb that goes further still, so that turning back takes no long way. */
const DEAD_ZONE = 0.12;
const SPRINT_END = 1.25;
const LEASH = 1.8;

/** Pixels. A thumb is wide and the eyes are on the game, so a near miss counts. */
const BUTTON_MARGIN = 12;

/** Pixels. A thumb rolls this far in pressing a button, which must not turn the view. */
const BUTTON_ROLL = 12;

/** The stick and the buttons, for as long as they are on the screen. */
export class TouchControls {
  move = CENTRED;

  #stage;
  #overlay;
  #stick;
  /** @type {ButtonView[]} */
  #buttons = [];
  /** @type {Grip | null} */
  #stickGrip = null;
  /** @type {Map<Grip, string>} The action that each finger on a button holds. */
  #buttonGrips = new Map();

  /**
   * @param {Stage} stage
   * @param {TouchSettings['buttons']} buttons
   */
  constructor(stage, buttons) {
    this.#stage = stage;
    this.#overlay = new Overlay(stage);
    this.#stick = new StickView(this.#overlay.safeArea);
    this.setButtons(buttons);
  }

  /** @param {TouchSettings['buttons']} buttons */
  setButtons(buttons) {
    for (const [grip, held] of this.#buttonGrips) {
      if (!buttons.some(({ action }) => action === held)) grip.end?.();
    }
    for (const button of this.#buttons) button.remove();
    const { safeArea } = this.#overlay;
    this.#buttons = buttons.map((button, index) => new ButtonView(safeArea, button, index));
    this.#showPresses();
  }

  /**
   * @param {PointerEvent} event A finger's press.
   * @returns {Grip | null} Null if it is on no control.
   */
  grip(event) {
    this.#overlay.place();
    const button = this.#buttonAt(event);
    if (button) return this.#gripButton(button, event);
    const { left, width } = this.#overlay.safeArea.getBoundingClientRect();
    const takesStick = !this.#stickGrip && event.clientX < left + width * STICK_SHARE;
    return takesStick ? this.#gripStick(event) : null;
  }

  remove() {
    this.#stickGrip?.end?.();
    this.setButtons([]);
    this.#overlay.remove();
  }

  #showPresses() {
    const held = [...this.#buttonGrips.values()];
    for (const button of this.#buttons) button.showPressed(held.includes(button.action));
  }

  /** @param {PointerEvent} event */
  #buttonAt({ clientX, clientY }) {
    let nearest = null;
    let leastGap = BUTTON_MARGIN;
    for (const button of this.#buttons) {
      const { x, y, radius } = button.circle;
      const gap = Math.hypot(clientX - x, clientY - y) - radius;
      if (gap < leastGap) [nearest, leastGap] = [button, gap];
    }
    return nearest;
  }

  /**
   * Holds the button wherever the finger goes, and looks with it: one thumb can jump and turn.
   * @param {ButtonView} button
   * @param {PointerEvent} start
   */
  #gripButton(button, start) {
    const { actions, look } = this.#stage;
    /** @type {Grip | undefined} */
    let looking;
    /** @type {Grip} */
    const grip = {
      isOnControl: true,
      move(event) {
        const roll = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
        if (looking) looking.move(event);
        else if (roll > BUTTON_ROLL) looking = lookGrip(look, event, FINGER_GAIN);
      },
      end: () => {
        this.#buttonGrips.delete(grip);
        actions.release(grip);
        this.#showPresses();
      },
    };
    this.#buttonGrips.set(grip, button.action);
    actions.press(grip, [button.action]);
    this.#showPresses();
    return grip;
  }

  /** @param {PointerEvent} start */
  #gripStick(start) {
    const { actions } = this.#stage;
    const { radius } = this.#stick;
    const centre = { x: start.clientX, y: start.clientY };
    let isSprinting = false;
    /** @type {Grip} */
    const grip = {
      isOnControl: true,
      move: ({ clientX, clientY }) => {
        if (this.#stickGrip !== grip) return;
        const reach = Math.hypot(clientX - centre.x, clientY - centre.y) / radius;
        const scale = Math.min(LEASH / reach, 1) / radius;
        const push = { x: (clientX - centre.x) * scale, y: (clientY - centre.y) * scale };
        centre.x = clientX - push.x * radius;
        centre.y = clientY - push.y * radius;
        this.move = tiltOf(push.x, push.y, DEAD_ZONE);

        const canSprint = !this.#buttons.some(({ action }) => action === 'sprint');
        isSprinting = canSprint && reach > (isSprinting ? SPRINT_END : SPRINT_REACH);
        if (isSprinting) actions.press(grip, ['sprint']);
        else actions.release(grip);
        this.#stick.hold(centre, push, isSprinting ? 'on' : canSprint ? 'ready' : 'off');
      },
      end: () => {
        actions.release(grip);
        this.#stickGrip = null;
        this.move = CENTRED;
        this.#stick.rest();
      },
    };
    this.#stickGrip = grip;
    grip.move(start);
    return grip;
  }
}
