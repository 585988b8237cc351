import { Emitter } from './emitter.js';

/** @typedef {'keyboard' | 'gamepad' | 'touch'} Device */

/** Knows which device the player used last. */
export class LastDevice {
  /** @type {Device} */
  current;
  /** @type {Emitter<Device>} */
  changes;

  /**
   * @param {Window} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.current = view.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
    this.changes = new Emitter(signal);
    // Anywhere on the page, so that the tap on a "Play" button counts.
    view.addEventListener(
      'pointerdown',
      ({ pointerType }) => {
        if (pointerType === 'touch') this.use('touch');
        if (pointerType === 'mouse') this.use('keyboard');
      },
      { capture: true, signal },
    );
  }

  /** @param {Device} device */
  use(device) {
    if (device === this.current) return;
    this.current = device;
    this.changes.emitSoon(device);
  }
}
