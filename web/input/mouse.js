import { isPointerForPage } from './page-controls.js';
import { SpikeFilter } from './spike-filter.js';

/**
 * Locks the pointer on a click, and turns the view while it is locked.
 * @param {import('./input.js').Stage} stage
 */
export function listenToMouse({ element, view, lock, look, signal }) {
  const captured = { capture: true, signal };

  // Android would lock for a finger too. Not every browser's click says what made it.
  let isMouse = true;
  element.addEventListener(
    'pointerdown',
    (event) => (isMouse = event.pointerType === 'mouse'),
    captured,
  );
  element.addEventListener(
    'click',
    (event) => isMouse && !isPointerForPage(event) && lock.request(),
    { signal },
  );

  const createFilter = () => new SpikeFilter(({ x, y }) => look.turnByPixels(x, y));
  let filter = createFilter();
  lock.onChange(() => (filter = createFilter()));

  view.addEventListener(
    'pointermove',
    (event) => {
      if (!lock.isLocked || event.pointerType === 'touch') return;
      if (lock.isRaw) return look.turnByPixels(event.movementX, event.movementY);
      for (const { movementX, movementY, timeStamp } of reportsIn(event)) {
        filter.add({ x: movementX, y: movementY }, timeStamp);
      }
    },
    captured,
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
