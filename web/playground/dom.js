/**
 * An element that index.html is known to have.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no element with the id ${id}`);
  return element;
}

/**
 * A new element. A string among its children is only ever text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {() => unknown} onclick
 * @param {(Node | string)[]} children
 */
export function makeButton(onclick, ...children) {
  return make('button', { type: 'button', className: 'button', onclick }, ...children);
}

/**
 * For a button over the game. A finger sends no `click` while another is on the stick.
 * @param {HTMLElement} button
 * @param {() => unknown} listener
 */
export function onTap(button, listener) {
  button.onpointerup = listener;
}

/**
 * Writing the same text again would still cost a layout every frame.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
