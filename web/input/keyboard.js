import { ACTIONS } from './bindings.js';
import { Button } from './button.js';
import { isKeyForPage } from './page-controls.js';

/** @import { Action, Bindings } from './bindings.js' */
/** @import { Intent, Stage } from './input.js' */

/**
 * Every live keyboard, so that of two games on a page only the one being played moves.
 * @type {Set<Keyboard>}
 */
const keyboards = new Set();

export class Keyboard {
  #stage;
  #bindings;
  #boundCodes;
  /** @type {Set<string>} */
  #heldCodes = new Set();
  #buttons = createButtons();

  /**
   * @param {Stage} stage
   * @param {Bindings} bindings
   */
  constructor(stage, bindings) {
    this.#stage = stage;
    this.#bindings = bindings;
    this.#boundCodes = new Set(Object.values(bindings).flat());

    const { view, lock, signal } = stage;
    keyboards.add(this);
    signal.addEventListener('abort', () => keyboards.delete(this));

    // Captured, because panels such as lil-gui stop key events from bubbling.
    const captured = { capture: true, signal };
    view.addEventListener('keydown', (event) => this.#onKeyDown(event), captured);
    view.addEventListener('keyup', (event) => this.#onKeyUp(event), captured);
    view.addEventListener('pointermove', (event) => this.#releaseStuckShift(event), captured);

    // After each of these, a key's release goes elsewhere.
    view.addEventListener('blur', () => this.#releaseAll(), { signal });
    view.addEventListener(
      'visibilitychange',
      () => view.document.hidden && this.#releaseAll(),
      captured,
    );
    view.addEventListener(
      'contextmenu',
      (event) => event.defaultPrevented || lock.isLocked || this.#releaseAll(),
      { signal },
    );
  }

  /** @param {Intent} intent */
  addTo(intent) {
    const { forward, back, left, right, jump, crouch, sprint } = this.#buttons;
    intent.forward += Number(forward.read()) - Number(back.read());
    intent.right += Number(right.read()) - Number(left.read());
    if (jump.read()) intent.jump = true;
    if (crouch.read()) intent.crouch = true;
    if (sprint.read()) intent.sprint = true;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const { code } = event;
    // Autofill sends key events that have no key.
    if (!code) return;
    if (!code.startsWith('Shift')) this.#releaseStuckShift(event);
    if (this.#isShortcut(event) || (!this.#hasFocus() && isKeyForPage(event))) return;

    // Tab is next to W, and would hand the keys to a field that no pointer can leave.
    if (code === 'Tab' && this.#stage.lock.isLocked) event.preventDefault();
    if (!this.#boundCodes.has(code)) return;

    if (this.#stage.attention.isPlaying) event.preventDefault();
    else if ([...keyboards].some((other) => other.#isPlayingWith(code))) return;

    // The repeat of a key that was let go on blur must not count as a new press.
    if (!event.repeat) this.#setHeld(code, true);
  }

  /** @param {KeyboardEvent} event */
  #onKeyUp(event) {
    if (!event.code) return;
    if (!event.code.startsWith('Shift')) this.#releaseStuckShift(event);
    // macOS reports no release for a key let go while Command is down.
    if (event.key === 'Meta') this.#releaseAll();
    else this.#setHeld(event.code, false);
  }

  /** Asked of the element's own root, which sees the focus even inside a closed shadow root. */
  #hasFocus() {
    const { element } = this.#stage;
    return /** @type {Document} */ (element.getRootNode()).activeElement === element;
  }

  /** @param {string} code */
  #isPlayingWith(code) {
    return this.#stage.attention.isPlaying && this.#boundCodes.has(code);
  }

  /**
   * A modifier that is itself bound belongs to the game, or no one could walk while holding it.
   * @param {KeyboardEvent} event
   */
  #isShortcut({ ctrlKey, altKey, metaKey }) {
    /** @param {string} name */
    const isBound = (name) =>
      this.#boundCodes.has(`${name}Left`) || this.#boundCodes.has(`${name}Right`);
    return (
      (ctrlKey && !isBound('Control')) ||
      (altKey && !isBound('Alt')) ||
      (metaKey && !isBound('Meta'))
    );
  }

  /**
   * With both Shifts down, Windows reports the release of only one. Any later event tells the
   * truth, unless a script made it.
   * @param {KeyboardEvent | PointerEvent} event
   */
  #releaseStuckShift(event) {
    if (event.shiftKey || !event.isTrusted) return;
    this.#setHeld('ShiftLeft', false);
    this.#setHeld('ShiftRight', false);
  }

  /**
   * @param {string} code
   * @param {boolean} isHeld
   */
  #setHeld(code, isHeld) {
    if (isHeld === this.#heldCodes.has(code)) return;
    if (isHeld) this.#heldCodes.add(code);
    else this.#heldCodes.delete(code);
    for (const action of ACTIONS) {
      this.#buttons[action].set(this.#bindings[action].some((key) => this.#heldCodes.has(key)));
    }
  }

  #releaseAll() {
    this.#heldCodes.clear();
    this.#buttons = createButtons();
  }
}

function createButtons() {
  const entries = ACTIONS.map((action) => [action, new Button()]);
  return /** @type {Record<Action, Button>} */ (Object.fromEntries(entries));
}
