import { MOUSE_BUTTONS } from './controls.js';
import { isPointerForPage } from './page-controls.js';
import { SpikeFilter } from './spike-filter.js';

/** @import { Stage } from './input.js' */

/**
 * Locks the pointer on a click, and presses the actions that mouse buttons are bound to.
 * @param {Stage} stage
 */
export function listenToMouseButtons({ element, view, lock, actions, picker, signal }) {
  const captured = { capture: true, signal };

  // A finger's tap sends mouse events too, and not every browser's say what made them.
  let isMouse = true;
  let wasPicked = false;
  view.addEventListener(
    'pointerdown',
    (event) => (isMouse = event.pointerType === 'mouse'),
    captured,
  );

  // Mouse events, because a second button of one mouse sends no `pointerdown`.
  view.addEventListener(
    'mousedown',
    (event) => {
      wasPicked = isMouse && !isPointerForPage(event) && picker.offer(MOUSE_BUTTONS[event.button]);
      if (wasPicked) event.preventDefault();
    },
    captured,
  );

  /** @param {MouseEvent} event */
  const isForGame = (event) => isMouse && !wasPicked && !isPointerForPage(event);

  element.addEventListener('click', (event) => isForGame(event) && lock.request(), { signal });
  element.addEventListener(
    'mousedown',
    (event) => {
      const control = MOUSE_BUTTONS[event.button];
      if (!isForGame(event) || !actions.isBound(control)) return;
      // The middle button would start to scroll.
      if (event.button !== 0) event.preventDefault();
      // The click that takes the lock must not also fire.
      else if (!lock.isLocked && ['unlocked', 'waiting'].includes(lock.state)) return;
      actions.pressControl(control);
    },
    captured,
  );
  view.addEventListener(
    'mouseup',
    (event) => {
      // The side buttons would leave the page.
      if (actions.release(MOUSE_BUTTONS[event.button]) || wasPicked) event.preventDefault();
    },
    captured,
  );
  // The freed pointer may be outside the window, where a release goes unheard.
  lock.onChange((state) => {
    if (state === 'unlocked') for (const control of MOUSE_BUTTONS) actions.release(control);
  });

  view.addEventListener('contextmenu', (event) => wasPicked && event.preventDefault(), captured);
  element.addEventListener(
    'contextmenu',
    (event) => isForGame(event) && actions.isBound('MouseRight') && event.preventDefault(),
    captured,
  );
}

/**
 * Turns the view while the pointer is locked.
 * @param {Stage} stage
 */
export function listenToMouseMoves({ view, lock, look, lastDevice, signal }) {
  const createFilter = () => new SpikeFilter(({ x, y }) => look.turnByPixels(x, y));
  let filter = createFilter();
  lock.onChange(() => (filter = createFilter()));

  view.addEventListener(
    'pointermove',
    (event) => {
      if (!lock.isLocked || event.pointerType === 'touch') return;
      if (event.movementX || event.movementY) lastDevice.use('keyboard');
      if (lock.isRaw) return look.turnByPixels(event.movementX, event.movementY);
      for (const { movementX, movementY, timeStamp } of reportsIn(event)) {
        filter.add({ x: movementX, y: movementY }, timeStamp);
      }
    },
    { capture: true, signal },
  );
}

/**
 * The mouse's own reports, which a browser merges into one event per frame. Merged, a flick in a
 * slow frame would look like a spike.
 * @param {PointerEvent} event
 */
function reportsIn(event) {
  const reports = event.getCoalescedEvents?.() ?? [];
  let x = 0;
  let y = 0;
  for (const report of reports) {
    x += report.movementX;
    y += report.movementY;
  }
  // Reports are of use only where the browser fills in their movement.
  return x === event.movementX && y === event.movementY ? reports : [event];
}
