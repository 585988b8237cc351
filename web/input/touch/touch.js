import { lookGrip } from '../grips.js';
import { CENTRED } from '../stick.js';
import { FINGER_GAIN, TouchControls } from './controls.js';

/** @import { Stage } from '../input.js' */
/** @import { TouchSettings } from './settings.js' */

/** What keeps a finger on the element from zooming, flashing it or calling up a menu. */
const ELEMENT_STYLE = {
  'touch-action': 'none',
  '-webkit-touch-callout': 'none',
  '-webkit-tap-highlight-color': 'transparent',
};

/** Puts the touch controls on the screen when they are wanted, and gives each finger its job. */
export class Touch {
  #stage;
  #settings;
  /** @type {TouchControls | null} */
  #controls = null;

  /**
   * @param {Stage} stage
   * @param {Readonly<TouchSettings>} settings
   */
  constructor(stage, settings) {
    this.#stage = stage;
    this.#settings = settings;

    const { element, lastDevice, signal } = stage;
    for (const [name, value] of Object.entries(ELEMENT_STYLE)) {
      if (element.style.getPropertyValue(name)) continue;
      element.style.setProperty(name, value);
      signal.addEventListener('abort', () => element.style.removeProperty(name));
    }
    lastDevice.changes.on(() => this.refresh());
    signal.addEventListener('abort', () => this.refresh());
    this.refresh();
  }

  get move() {
    return this.#controls?.move ?? CENTRED;
  }

  get settings() {
    return this.#settings;
  }

  set settings(settings) {
    if (settings.buttons !== this.#settings.buttons) this.#controls?.setButtons(settings.buttons);
    this.#settings = settings;
    this.refresh();
  }

  /** @param {PointerEvent} event A finger's press. */
  grip(event) {
    this.refresh();
    return this.#controls?.grip(event) ?? lookGrip(this.#stage.look, event, FINGER_GAIN);
  }

  /** Call it when anything changes that decides whether the controls are shown. */
  refresh() {
    const { actions, lastDevice, signal } = this.#stage;
    const { show, buttons } = this.#settings;
    const isWanted = show === 'auto' ? lastDevice.current === 'touch' : show === 'always';
    if (isWanted && !actions.isPaused && !signal.aborted) {
      this.#controls ??= new TouchControls(this.#stage, buttons);
    } else {
      this.#controls?.remove();
      this.#controls = null;
    }
  }
}
