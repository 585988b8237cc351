// The look of the touch controls. Styles are set as properties, which no CSP forbids.

export const COLOR = 'var(--surefoot-touch-color, #fff)';
export const FILL = 'var(--surefoot-touch-fill, rgb(16 22 32 / 0.38))';
export const ACCENT = 'var(--surefoot-touch-accent, rgb(255 176 59 / 0.85))';

/** Every length of the controls is in em, so that this one sizes them all. */
export const SIZE = 'calc(16px * var(--surefoot-touch-scale, 1))';

/**
 * @param {Element} parent
 * @param {Partial<CSSStyleDeclaration>} style
 */
export function addBox(parent, style) {
  const box = parent.appendChild(parent.ownerDocument.createElement('div'));
  Object.assign(box.style, { position: 'absolute', boxSizing: 'border-box' }, style);
  return box;
}

/**
 * A disc whose centre is at its `left` and `top`: by default, the middle of its parent.
 * @param {Element} parent
 * @param {number} radius In em.
 * @param {Partial<CSSStyleDeclaration>} [style]
 */
export function addDisc(parent, radius, style) {
  return addBox(parent, {
    left: '50%',
    top: '50%',
    width: `${2 * radius}em`,
    height: `${2 * radius}em`,
    margin: `${-radius}em`,
    borderRadius: '50%',
    background: FILL,
    // Light on dark, so that it shows against both sky and shadow.
    border: `0.1em solid ${COLOR}`,
    transition: 'opacity 0.15s, background 0.08s, scale 0.08s',
    ...style,
  });
}

/**
 * @param {Element} element
 * @returns {{x: number, y: number, radius: number}} Pixels, in the window.
 */
export function circleOf(element) {
  const { left, top, width } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + width / 2, radius: width / 2 };
}
