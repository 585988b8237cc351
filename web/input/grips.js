import { onInterruption } from './interruptions.js';
import { isPointerForPage } from './page-controls.js';

/**
 * What one pointer does, from its press on the element to its release.
 * @typedef {object} Grip
 * @property {(event: PointerEvent) => void} move
 * @property {() => void} [end]
 * @property {boolean} [isOnControl] Whether it works a touch control, and so is no click.
 */

/**
 * Follows every finger, pen or mouse that is down while the pointer is not locked.
 * @param {import('./input.js').Stage} stage
 * @param {(event: PointerEvent) => Grip} begin
 */
export function listenToGrips(stage, begin) {
  const { element, view, lock, signal } = stage;
  /** @type {Map<number, Grip>} */
  const grips = new Map();
  /** @type {Grip | undefined} */
  let newest;
  let isFinger = false;

  /** @param {PointerEvent} event */
  function start(event) {
    end(event.pointerId);
    const isForGame = event.button === 0 && !lock.isLocked && !isPointerForPage(event);
    newest = isForGame ? begin(event) : undefined;
    isFinger = event.pointerType === 'touch';
    if (newest) grips.set(event.pointerId, newest);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    // With no button down, the release went to a menu or another window.
    if (lock.isLocked || event.buttons === 0) end(event.pointerId);
    else grips.get(event.pointerId)?.move(event);
  }

  /** @param {number} pointerId */
  function end(pointerId) {
    grips.get(pointerId)?.end?.();
    grips.delete(pointerId);
  }

  const options = { capture: true, passive: false, signal };
  element.addEventListener('pointerdown', start, options);
  // On the window, so that a drag goes on beyond the element's edge.
  view.addEventListener('pointermove', move, options);
  view.addEventListener('pointerup', (event) => end(event.pointerId), options);
  view.addEventListener('pointercancel', (event) => end(event.pointerId), options);
  onInterruption(stage, () => grips.forEach((_, pointerId) => end(pointerId)));

  /**
   * @param {string} type
   * @param {() => unknown} isUnwanted
   */
  const prevent = (type, isUnwanted) =>
    element.addEventListener(type, (event) => isUnwanted() && event.preventDefault(), options);

  // Otherwise the browser takes the drag over, to scroll, select text or carry an image.
  for (const type of ['touchmove', 'selectstart', 'dragstart']) prevent(type, () => grips.size);
  prevent('contextmenu', () => isFinger && newest);
  // This stops the click, and the magnifier that iOS shows for a second tap that is held.
  prevent('touchstart', () => newest?.isOnControl);
}

/**
 * Turns the view as the pointer moves.
 * @param {import('./look.js').Look} look
 * @param {PointerEvent} last Where it starts.
 * @param {number} [gain] Multiplies the sensitivity.
 * @returns {Grip}
 */
export function lookGrip(look, last, gain = 1) {
  return {
    move(event) {
      // Positions, because `movementX` differs in unit between browsers and is absent on iOS.
      look.turnByPixels(
        (event.clientX - last.clientX) * gain,
        (event.clientY - last.clientY) * gain,
      );
      last = event;
    },
  };
}
