import { deviceOf } from './controls.js';
import { onInterruption } from './interruptions.js';
import { isKeyForPage } from './page-controls.js';

/** @import { Stage } from './input.js' */

/**
 * Every live keyboard, so that of two games on a page only the one being played moves.
 * @type {Set<Keyboard>}
 */
const keyboards = new Set();

export class Keyboard {
  #stage;
  /** The key that a rebinding screen took, until it is let go. */
  #pickedCode = '';

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;

    const { view, signal } = stage;
    keyboards.add(this);
    signal.addEventListener('abort', () => keyboards.delete(this));

    // Captured, because panels such as lil-gui stop key events from bubbling.
    const captured = { capture: true, signal };
    view.addEventListener('keydown', (event) => this.#onKeyDown(event), captured);
    view.addEventListener('keyup', (event) => this.#onKeyUp(event), captured);
    view.addEventListener('pointermove', (event) => this.#releaseStuckShift(event), captured);
    onInterruption(stage, () => stage.actions.releaseKeyboard());
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const { code } = event;
    const { actions, attention, lastDevice, lock, picker } = this.#stage;
    // Autofill sends key events that have no key.
    if (!code) return;
    if (!code.startsWith('Shift')) this.#releaseStuckShift(event);

    if (!event.repeat) this.#pickedCode = picker.offer(code) ? code : '';
    if (code === this.#pickedCode) {
      // Escape would also close the screen's dialog, and Enter press its button again.
      event.preventDefault();
      return event.stopPropagation();
    }
    if (this.#isShortcut(event) || (!this.#hasFocus() && isKeyForPage(event))) return;
    // A phone's volume keys are no keyboard.
    if (deviceOf(code)) lastDevice.use('keyboard');

    // Tab is next to W, and would hand the keys to a field that no pointer can leave.
    if (code === 'Tab' && lock.isLocked) event.preventDefault();
    if (!actions.isBound(code)) return;

    if (attention.isPlaying) event.preventDefault();
    else if ([...keyboards].some((other) => other.#isPlayingWith(code))) return;

    // The repeat of a key that was let go on blur must not count as a new press.
    if (!event.repeat) actions.pressControl(code);
  }

  /** @param {KeyboardEvent} event */
  #onKeyUp(event) {
    if (!event.code) return;
    if (!event.code.startsWith('Shift')) this.#releaseStuckShift(event);
    // Space presses a focused button as it comes up.
    if (event.code === this.#pickedCode) event.preventDefault();
    // macOS reports no release for a key let go while Command is down.
    if (event.key === 'Meta') this.#stage.actions.releaseKeyboard();
    else this.#stage.actions.release(event.code);
  }

  /** Asked of the element's own root, which sees the focus even inside a closed shadow root. */
  #hasFocus() {
    const { element } = this.#stage;
    return /** @type {Document} */ (element.getRootNode()).activeElement === element;
  }

  /** @param {string} code */
  #isPlayingWith(code) {
    return this.#stage.attention.isPlaying && this.#stage.actions.isBound(code);
  }

  /**
   * A modifier that is itself bound belongs to the game, or no one could walk while holding it.
   * @param {KeyboardEvent} event
   */
  #isShortcut({ ctrlKey, altKey, metaKey }) {
    const { actions } = this.#stage;
    /** @param {string} name */
    const isBound = (name) => actions.isBound(`${name}Left`) || actions.isBound(`${name}Right`);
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
    this.#stage.actions.release('ShiftLeft');
    this.#stage.actions.release('ShiftRight');
  }
}
