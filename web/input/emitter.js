/**
 * Tells listeners of values. One's exception is reported, and does not stop the others.
 * @template T
 */
export class Emitter {
  #target = new EventTarget();
  #signal;

  /** @param {AbortSignal} signal Removes every listener. */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * @param {(value: T) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(listener) {
    /** @param {Event} event */
    const notify = (event) => listener(/** @type {CustomEvent<T>} */ (event).detail);
    this.#target.addEventListener('value', notify, { signal: this.#signal });
    return () => this.#target.removeEventListener('value', notify);
  }

  /** @param {T} value */
  emit(value) {
    this.#target.dispatchEvent(new CustomEvent('value', { detail: value }));
  }

  /**
   * Waits for the running script to end. Pads are also read inside a step, which is no place for
   * a listener that changes the scene.
   * @param {T} value
   */
  emitSoon(value) {
    queueMicrotask(() => this.emit(value));
  }
}
