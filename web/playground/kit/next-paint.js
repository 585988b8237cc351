/** Milliseconds. A tab in the background has no frames to wait for. */
const PATIENCE = 200;

/** Lets a message reach the screen before work that will hold up the page. */
export function nextPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PATIENCE);
  });
}
