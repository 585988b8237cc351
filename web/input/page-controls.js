// Tells which events belong to the page's own fields and buttons, and so not to the game.

/** @param {string[]} names */
const roles = (...names) => names.map((name) => `[role=${name}]`).join();
/** @param {string[]} names */
const inputs = (...names) => names.map((name) => `input[type=${name}]`).join();

const FIELD = `input,textarea,select,${roles('textbox', 'searchbox', 'combobox', 'listbox')}`;
const PRESSABLE = [
  'button,summary',
  inputs('button', 'submit', 'reset', 'image', 'checkbox', 'radio', 'color', 'file'),
  roles('button', 'checkbox', 'switch', 'radio', 'tab', 'menuitem'),
].join();
const ADJUSTABLE = `${inputs('range', 'radio')},${roles('slider', 'radio', 'tab', 'menuitem')}`;
const LINK = 'a[href]';

/**
 * Whether the focused element has a use for this key.
 * @param {KeyboardEvent} event
 */
export function isKeyForPage(event) {
  // `event.target` would stop at a shadow root's host.
  const focused = event.composedPath()[0];
  if (!isElement(focused)) return false;

  const isEnter = event.code.endsWith('Enter');
  const isPressable = focused.matches(PRESSABLE);
  const isAdjustable = focused.matches(ADJUSTABLE);
  if (isPressable && (isEnter || event.code === 'Space')) return true;
  if (isAdjustable && /^(Arrow|Page|Home|End)/.test(event.code)) return true;
  if (isPressable || isAdjustable) return false;
  if (focused.matches(LINK)) return isEnter;
  return focused.matches(FIELD) || focused.isContentEditable || hidesItsFocus(focused);
}

/**
 * Whether a pointer event is on a control that lies inside the element listened to.
 * @param {Event} event
 */
export function isPointerForPage(event) {
  for (const node of event.composedPath()) {
    if (node === event.currentTarget) break;
    if (!isElement(node)) continue;
    if (node.isContentEditable) return true;
    if (node.matches(`label,${FIELD},${PRESSABLE},${ADJUSTABLE},${LINK}`)) return true;
  }
  return false;
}

/**
 * Not `instanceof`, which fails for an element of another frame.
 * @param {any} value
 * @returns {value is HTMLElement}
 */
export function isElement(value) {
  return value?.nodeType === 1 && typeof value.matches === 'function';
}

/**
 * A custom element that gets keys though it cannot take focus has the focus inside a closed
 * shadow root, which may well hold a field.
 * @param {HTMLElement} element
 */
function hidesItsFocus(element) {
  return element.localName.includes('-') && !element.hasAttribute('tabindex');
}
