/**
 * Calls `listener` after anything that sends the release of a key or a button elsewhere.
 * @param {import('./input.js').Stage} stage
 * @param {() => void} listener
 */
export function onInterruption({ view, lock, signal }, listener) {
  view.addEventListener('blur', listener, { signal });
  view.addEventListener('visibilitychange', () => view.document.hidden && listener(), {
    capture: true,
    signal,
  });
  view.addEventListener(
    'contextmenu',
    (event) => event.defaultPrevented || lock.isLocked || listener(),
    { signal },
  );
}
