import { ACCENT, addDisc, circleOf, COLOR } from './theme.js';

/* In em. */
const RADIUS = 3.25;
const KNOB_RADIUS = 1.45;
const FROM_CORNER = 5.5;

/** In stick radii. A thumb pushed out to this ring sprints. */
export const SPRINT_REACH = 1.55;

/** Draws the stick: faint in its corner, and under the thumb while there is one. */
export class StickView {
  #parent;
  #base;
  #sprintRing;
  #knob;

  /** @param {Element} parent */
  constructor(parent) {
    this.#parent = parent;
    this.#base = addDisc(parent, RADIUS);
    this.#base.dataset.stick = '';
    this.#sprintRing = addDisc(this.#base, RADIUS * SPRINT_REACH, { background: 'none' });
    this.#knob = addDisc(this.#base, KNOB_RADIUS, { boxShadow: '0 0.1em 0.5em rgb(0 0 0 / 0.35)' });
    this.rest();
  }

  /** Pixels. */
  get radius() {
    return circleOf(this.#base).radius;
  }

  /**
   * @param {{x: number, y: number}} centre Pixels, in the window.
   * @param {{x: number, y: number}} push In stick radii.
   * @param {'off' | 'ready' | 'on'} sprint
   */
  hold(centre, push, sprint) {
    const { left, top } = this.#parent.getBoundingClientRect();
    this.#draw(`${centre.x - left}px`, `${centre.y - top}px`, push, sprint);
    this.#base.style.opacity = '0.9';
  }

  rest() {
    this.#draw(`${FROM_CORNER}em`, `calc(100% - ${FROM_CORNER}em)`, { x: 0, y: 0 }, 'off');
    this.#base.style.opacity = '0.5';
  }

  /**
   * @param {string} left
   * @param {string} top
   * @param {{x: number, y: number}} push
   * @param {'off' | 'ready' | 'on'} sprint
   */
  #draw(left, top, push, sprint) {
    const isOn = sprint === 'on';
    const scale = RADIUS / Math.max(Math.hypot(push.x, push.y) / (isOn ? SPRINT_REACH : 1), 1);
    Object.assign(this.#base.style, { left, top });
    Object.assign(this.#knob.style, {
      translate: `${push.x * scale}em ${push.y * scale}em`,
      background: isOn ? ACCENT : COLOR,
    });
    Object.assign(this.#sprintRing.style, {
      border: isOn ? `0.2em solid ${ACCENT}` : `0.1em dashed ${COLOR}`,
      opacity: { off: '0', ready: '0.6', on: '1' }[sprint],
    });
  }
}
