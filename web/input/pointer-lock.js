import { Emitter } from './emitter.js';
import { requestLock } from './lock-request.js';

/**
 * `'waiting'`: asked for too soon after Esc, and about to be asked for again.
 * `'refused'`: the last request failed. `'unavailable'`: the browser has no pointer lock.
 * @typedef {'unlocked' | 'waiting' | 'locked' | 'refused' | 'unavailable'} LockState
 */

/* Milliseconds. Chromium refuses a lock for 1250 after Esc; the rest allows for coarse timers. */
const ESCAPE_COOLDOWN = 1300;

export class PointerLock {
  /** @type {LockState} */
  state;
  /** Whether movement comes straight from the mouse, and so has no false jumps. */
  isRaw = false;

  #element;
  /** @type {Emitter<LockState>} */
  #changes;
  #isWanted = false;
  #isRequesting = false;
  #lastUnlockTime = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;

  /**
   * @param {HTMLElement} element
   * @param {Window} view
   * @param {AbortSignal} signal
   */
  constructor(element, view, signal) {
    this.#element = element;
    this.#changes = new Emitter(signal);
    if (typeof element.requestPointerLock !== 'function') this.state = 'unavailable';
    else this.state = this.isLocked ? 'locked' : 'unlocked';

    const captured = { capture: true, signal };
    view.addEventListener('pointerlockchange', () => this.#onLockChange(), captured);

    // A player who has turned to something else must not have the pointer taken later.
    const stopWaiting = () => this.state === 'waiting' && this.release();
    view.addEventListener('blur', stopWaiting, { signal });
    view.addEventListener('pointerdown', stopWaiting, captured);
    view.addEventListener('keydown', (event) => event.code === 'Escape' && stopWaiting(), captured);
  }

  get isLocked() {
    // The document would name only the host of an element in a shadow root.
    const root = /** @type {Document | ShadowRoot} */ (this.#element.getRootNode());
    return root.pointerLockElement === this.#element;
  }

  /**
   * @param {(state: LockState) => void} listener
   * @returns {() => void} Stops listening.
   */
  onChange(listener) {
    return this.#changes.on(listener);
  }

  request() {
    if (this.isLocked || this.state === 'unavailable' || this.state === 'waiting') return;
    this.#isWanted = true;
    // Tried at once even in the cooldown: other browsers have none, nor has a scripted unlock.
    this.#attempt(performance.now() < this.#lastUnlockTime + ESCAPE_COOLDOWN);
  }

  release() {
    this.#isWanted = false;
    clearTimeout(this.#retryTimer);
    if (this.isLocked) this.#element.ownerDocument.exitPointerLock();
    else if (this.state === 'waiting') this.#setState('unlocked');
  }

  /** @param {boolean} isInCooldown */
  async #attempt(isInCooldown) {
    if (this.#isRequesting) return;
    this.#isRequesting = true;
    try {
      this.isRaw = (await requestLock(this.#element)).isRaw;
      if (!this.#isWanted) this.release();
    } catch (error) {
      if (this.#isWanted && !this.isLocked) this.#onRefusal(error, isInCooldown);
    } finally {
      this.#isRequesting = false;
    }
  }

  /**
   * @param {any} error
   * @param {boolean} isInCooldown
   */
  #onRefusal(error, isInCooldown) {
    if (error?.name === 'InUseAttributeError') {
      // Another input is asking at this moment, which says nothing against the lock.
      this.#setState('unlocked');
    } else if (isInCooldown) {
      // A click counts as the user's consent for some seconds, which outlasts the wait.
      const delay = this.#lastUnlockTime + ESCAPE_COOLDOWN - performance.now();
      this.#retryTimer = setTimeout(() => this.#attempt(false), delay);
      this.#setState('waiting');
    } else {
      this.#setState('refused');
    }
  }

  #onLockChange() {
    // The cooldown is the whole page's, whichever element had the lock.
    if (!this.#element.ownerDocument.pointerLockElement) this.#lastUnlockTime = performance.now();

    if (this.isLocked) {
      clearTimeout(this.#retryTimer);
      this.#setState('locked');
    } else if (this.state === 'locked') {
      this.isRaw = false;
      this.#setState('unlocked');
    }
  }

  /** @param {LockState} state */
  #setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.#changes.emit(state);
  }
}
