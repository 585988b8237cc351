/**
 * Listeners to one kind of news.
 * @template {unknown[]} [Args=[]]
 */
export class Emitter {
  /** @type {Set<(...args: Args) => void>} */
  #listeners = new Set();

  /**
   * @param {(...args: Args) => void} listener
   * @returns {() => void} Stops listening.
   */
  on = (listener) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** @param {Args} args */
  emit(...args) {
    for (const listener of this.#listeners) listener(...args);
  }
}
