import { isPointerForPage } from './page-controls.js';

/** Knows whether the user is playing in an element, or busy with the page around it. */
export class Attention {
  #element;
  #lock;
  #wasChosenLast = false;

  /**
   * @param {HTMLElement} element
   * @param {import('./pointer-lock.js').PointerLock} lock
   * @param {Window} view
   * @param {AbortSignal} signal
   */
  constructor(element, lock, view, signal) {
    this.#element = element;
    this.#lock = lock;

    const options = { capture: true, signal };
    // The window hears a press first, so the element has the last word.
    view.addEventListener('pointerdown', () => (this.#wasChosenLast = false), options);
    element.addEventListener(
      'pointerdown',
      (event) => (this.#wasChosenLast = !isPointerForPage(event)),
      options,
    );
    lock.onChange((state) => {
      if (state === 'unlocked') this.#wasChosenLast = false;
    });
  }

  get isPlaying() {
    return this.#wasChosenLast || this.#lock.isLocked;
  }

  /** Starts play as a click on the element would. */
  take() {
    this.#wasChosenLast = true;
    // A "Play" button that kept the focus would take Space for itself.
    const focused = /** @type {HTMLElement | null} */ (this.#element.ownerDocument.activeElement);
    if (!focused?.contains(this.#element)) focused?.blur();
  }
}
