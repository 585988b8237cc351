// The movement keys stay the game's while the lab is in use.

/** No number has these in it. E is left for exponents. */
const NOT_FOR_NUMBERS = /^([a-df-z ])$/i;
const SCROLLS = /^(Space|Arrow)/;

/** @param {HTMLElement} lab */
export function leaveKeysToGame(lab) {
  // A button or a checkbox that kept the focus would take Space. One reached by Tab should.
  lab.addEventListener('click', ({ detail }) => {
    const isByPointer = detail > 0;
    // Later, because a label hands the focus to its checkbox after the click.
    if (isByPointer) setTimeout(() => blurWithin(lab, 'button, [type=checkbox]'));
  });
  // A finger on a slider or a handle would otherwise leave the focus in a field.
  lab.addEventListener('pointerdown', ({ target }) => {
    if (target !== document.activeElement) blurWithin(lab, 'input');
  });

  // Captured, because lil-gui stops key events from bubbling.
  addEventListener(
    'keydown',
    (event) => {
      if (lab.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
      // Browsers scroll what was last clicked, even without the focus.
      if (event.target === document.body && SCROLLS.test(event.code)) event.preventDefault();
      if (NOT_FOR_NUMBERS.test(event.key) && blurWithin(lab, '[inputmode=decimal]')) {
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
