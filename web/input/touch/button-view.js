import { ACCENT, addDisc, circleOf, FILL } from './theme.js';

const SVG = 'http://www.w3.org/2000/svg';

/* In em. The first button lies under the right thumb, and the rest on arcs around it. */
const FIRST_RADIUS = 2.5;
const OTHER_RADIUS = 1.8;
const FROM_CORNER = 4.25;

/** The distance from the first button, in em, and degrees up from its left. */
const PLACES = [
  [0, 0],
  [5.4, -8],
  [5.4, 98],
  [5.4, 45],
  [9.8, 95],
  [9.8, 68],
  [9.8, 41],
  [9.8, 14],
];

export const MAX_BUTTONS = PLACES.length;

/** Draws one touch button. */
export class ButtonView {
  action;
  #disc;

  /**
   * @param {Element} parent
   * @param {import('./settings.js').TouchButton} button
   * @param {number} index
   */
  constructor(parent, { action, label = action, icon }, index) {
    const [distance, degrees] = PLACES[index];
    const angle = (degrees * Math.PI) / 180;
    this.action = action;
    this.#disc = addDisc(parent, index === 0 ? FIRST_RADIUS : OTHER_RADIUS, {
      left: `calc(100% - ${FROM_CORNER + distance * Math.cos(angle)}em)`,
      top: `calc(100% - ${FROM_CORNER + distance * Math.sin(angle)}em)`,
      display: 'grid',
      placeItems: 'center',
      overflow: 'hidden',
      opacity: '0.85',
    });
    this.#disc.dataset.action = action;
    if (icon === undefined) this.#addLabel(label);
    else this.#addIcon(icon);
  }

  get circle() {
    return circleOf(this.#disc);
  }

  /** @param {boolean} isPressed */
  showPressed(isPressed) {
    this.#disc.style.background = isPressed ? ACCENT : FILL;
    this.#disc.style.scale = isPressed ? '0.92' : '1';
  }

  remove() {
    this.#disc.remove();
  }

  /** @param {string} text */
  #addLabel(text) {
    const label = this.#disc.appendChild(this.#disc.ownerDocument.createElement('span'));
    label.textContent = text;
    Object.assign(label.style, { fontSize: '0.8em', textTransform: 'capitalize' });
  }

  /** @param {string} outline */
  #addIcon(outline) {
    const document = this.#disc.ownerDocument;
    const icon = this.#disc.appendChild(document.createElementNS(SVG, 'svg'));
    icon.setAttribute('viewBox', '0 0 24 24');
    icon.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', outline);
    Object.assign(icon.style, {
      width: '50%',
      height: '50%',
      fill: 'none',
      stroke: 'currentColor',
      strokeWidth: '2.2',
      strokeLinecap: 'round',
      strokeLinejoin: 'round',
    });
  }
}
