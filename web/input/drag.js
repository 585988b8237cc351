import { isPointerForPage } from './page-controls.js';

/**
 * Turns the view by dragging while the pointer is not locked.
 * @param {import('./input.js').Stage} stage
 */
export function listenToDrags({ element, view, lock, look, signal }) {
  /** @type {PointerEvent | null} The latest event of the pointer that is dragging. */
  let last = null;

  /** @param {PointerEvent} event */
  function start(event) {
    if (event.button !== 0 || lock.isLocked || isPointerForPage(event)) return;
    // A second finger does not take over from the first.
    if (!last || event.isPrimary) last = event;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== last?.pointerId) return;
    // With no button down, the release went to a menu or another window.
    if (lock.isLocked || event.buttons === 0) return end(event);
    // Positions, because `movementX` differs in unit between browsers and is absent on iOS.
    look.turnByPixels(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId === last?.pointerId) last = null;
  }

  const options = { capture: true, passive: false, signal };
  element.addEventListener('pointerdown', start, options);
  // On the window, so that a drag goes on beyond the element's edge.
  view.addEventListener('pointermove', move, options);
  view.addEventListener('pointerup', end, options);
  view.addEventListener('pointercancel', end, options);

  // Otherwise the browser takes the drag over, to scroll, select text or carry an image.
  for (const type of ['touchmove', 'selectstart', 'dragstart']) {
    element.addEventListener(type, (event) => last && event.preventDefault(), options);
  }
}
