import { addBox, COLOR, SIZE } from './theme.js';

/** Pixels. Any length will do, to measure how much the page scales the overlay. */
const PROBE = 1000;

/** A box that lies over the visible part of the element, and lets every event through to it. */
export class Overlay {
  /** The part of the box that no notch or home bar covers. */
  safeArea;

  #element;
  #view;
  #box;
  #following = new AbortController();

  /** @param {import('../input.js').Stage} stage */
  constructor({ element, view }) {
    this.#element = element;
    this.#view = view;
    this.#box = addBox(element, {
      position: 'fixed',
      inset: '0 auto auto 0',
      margin: '0',
      transformOrigin: '0 0',
      overflow: 'hidden',
      pointerEvents: 'none',
      userSelect: 'none',
      webkitUserSelect: 'none',
      color: COLOR,
      font: `600 ${SIZE} / 1 system-ui, sans-serif`,
      textAlign: 'center',
    });
    this.#box.className = 'surefoot-touch';
    this.#box.ariaHidden = 'true';
    this.safeArea = addBox(this.#box, {});

    // A canvas shows no children. Right after it, the page's own menus still cover the controls.
    if (element.localName === 'canvas')
      this.#box.style.zIndex = view.getComputedStyle(element).zIndex;

    const { signal } = this.#following;
    const resizes = new ResizeObserver(() => this.place());
    resizes.observe(element);
    signal.addEventListener('abort', () => resizes.disconnect());
    for (const type of ['resize', 'scroll']) {
      view.addEventListener(type, () => this.place(), { capture: true, passive: true, signal });
    }
    this.place();
  }

  /** Call it when the element may have moved. */
  place() {
    const element = this.#element;
    const box = this.#box;
    if (element.localName === 'canvas' && box.parentNode !== element.parentNode) element.after(box);

    const { innerWidth, innerHeight, document } = this.#view;
    // A body whose children are all positioned has no height of its own.
    const bounds = element.contains(document.body)
      ? new DOMRect(0, 0, innerWidth, innerHeight)
      : element.getBoundingClientRect();
    const gaps = [bounds.top, innerWidth - bounds.right, innerHeight - bounds.bottom, bounds.left];
    const [top, right, bottom, left] = gaps.map((gap) => Math.max(gap, 0));

    // A transformed ancestor moves and scales even a fixed box, so measure that and undo it.
    Object.assign(box.style, { transform: 'none', width: `${PROBE}px` });
    const origin = box.getBoundingClientRect();
    const scale = PROBE / (origin.width || PROBE);
    Object.assign(box.style, {
      transform: `scale(${scale}) translate(${left - origin.left}px, ${top - origin.top}px)`,
      width: `${Math.max(innerWidth - left - right, 0)}px`,
      height: `${Math.max(innerHeight - top - bottom, 0)}px`,
    });
    for (const [side, gap] of Object.entries({ top, right, bottom, left })) {
      this.safeArea.style.setProperty(side, `max(0px, env(safe-area-inset-${side}) - ${gap}px)`);
    }
  }

  remove() {
    this.#following.abort();
    this.#box.remove();
  }
}
