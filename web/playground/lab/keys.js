// The movement keys stay the game's while the lab is in use.

/** No number has these in it. E is left for exponents. */
const NOT_FOR_NUMBERS = /^[a-df-z ]$/i;
const SCROLLS = /^(Space|Arrow)/;

/** @param {HTMLElement} lab */
export function leaveKeysToGame(lab) {
  let isByPointer = false;
  lab.addEventListener('pointerdown', ({ target }) => {
    isByPointer = true;
    // A finger on a slider or a handle would otherwise leave the focus in a field.
    if (target !== document.activeElement) blurWithin(lab, 'input');
  });
  // A button or a checkbox that kept the focus would take Space. One reached by Tab should.
  lab.addEventListener('click', () => isByPointer && blurWithin(lab, 'button, [type=checkbox]'));

  // Captured, because lil-gui stops key events from bubbling.
  addEventListener(
    'keydown',
    (event) => {
      if (event.code === 'Tab') isByPointer = false;
      if (lab.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
      // Browsers scroll what was last clicked, even without the focus.
      if (event.target === document.body && SCROLLS.test(event.code)) event.preventDefault();
      if (NOT_FOR_NUMBERS.test(event.key) && blurWithin(lab, '.lil-number input')) {
        event.preventDefault();
        // The input has already passed over this press, as one meant for a field.
        document.body.dispatchEvent(new KeyboardEvent('keydown', event));
      }
    },
    true,
  );
}

/**
 * @param {HTMLElement} lab
 * @param {string} selector
 * @returns {boolean} Whether such an element had the focus.
 */
function blurWithin(lab, selector) {
  const focused = /** @type {HTMLElement | null} */ (lab.querySelector(`:is(${selector}):focus`));
  focused?.blur();
  return focused !== null;
}
