// Curves on a grid, with handles that can be dragged.

import { clamp, round } from './units.js';

/** @import { Point } from './measure.js' */

/** @typedef {{path: Point[], className: string}} Curve */

/**
 * @typedef {object} Handle
 * @property {Point} at
 * @property {0 | 1} axis The one that it moves along.
 * @property {string} title
 * @property {string} className
 * @property {(position: number) => void} moveTo Asks for the tuning that would put it there.
 */

/** @typedef {{curves: Curve[], handles: Handle[]}} Figure */

/** In the picture's own units, as are the next three. */
const SIZE = [300, 116];
/** Where each axis starts and ends. */
const STARTS = [26, 100];
const ENDS = [292, 8];
const HANDLE = { radius: 4.5, reach: 13 };

const MAX_GRID_LINES = [7, 5];
/** The axes reach this many times as far as the curves, which leaves room to drag outward. */
const HEADROOM = 1.15;
/** An axis is never shorter, so a body that does not move still has a grid. */
const MIN_EXTENT = 0.01;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * The round numbers from 0 to `extent`.
 * @param {number} extent
 * @param {number} maxCount
 */
function gridValues(extent, maxCount) {
  const power = 10 ** Math.floor(Math.log10(extent / maxCount));
  const step = power * ([1, 2, 5].find((factor) => extent / (factor * power) <= maxCount) ?? 10);
  return Array.from({ length: Math.floor(extent / step) + 1 }, (_, i) => round(i * step));
}

/**
 * @param {string} label
 * @param {[x: string, y: string]} units
 */
export function createChart(label, units) {
  const [drawing, grips] = [svg('g', {}), svg('g', {})];
  const attributes = { viewBox: `0 0 ${SIZE.join(' ')}`, role: 'img', 'aria-label': label };
  const element = svg('svg', attributes, drawing, grips);
  /** @type {Figure} */
  let figure = { curves: [], handles: [] };
  let extents = [1, 1];
  let isDragging = false;

  /** @type {(value: number, axis: number) => number} */
  const place = (value, axis) =>
    round(STARTS[axis] + ((ENDS[axis] - STARTS[axis]) * value) / extents[axis]);

  function drawGrid() {
    const [xs, ys] = extents.map((extent, axis) => gridValues(extent, MAX_GRID_LINES[axis]));
    const lines = [
      ...xs.map((x) => `M${place(x, 0)} ${STARTS[1]}V${ENDS[1]}`),
      ...ys.map((y) => `M${STARTS[0]} ${place(y, 1)}H${ENDS[0]}`),
    ];
    return [
      svg('path', { class: 'grid', d: lines.join('') }),
      ...xs.map((x, i) => {
        const text = i === xs.length - 1 ? `${x} ${units[0]}` : `${x}`;
        return svg('text', { x: place(x, 0), y: SIZE[1] - 3, 'text-anchor': 'middle' }, text);
      }),
      ...ys.slice(1).map((y) => {
        return svg('text', { x: STARTS[0] - 4, y: place(y, 1) + 3, 'text-anchor': 'end' }, `${y}`);
      }),
      svg('text', { x: STARTS[0] - 4, y: STARTS[1], 'text-anchor': 'end' }, units[1]),
    ];
  }

  /**
   * @param {Element} grip
   * @param {Handle} handle As it was when it was grabbed.
   * @param {PointerEvent} grab
   */
  function drag(grip, { at, axis, moveTo }, grab) {
    const { width, height } = element.getBoundingClientRect();
    const pixels = (ENDS[axis] - STARTS[axis]) * Math.min(width / SIZE[0], height / SIZE[1]);
    const along = axis === 0 ? 'clientX' : 'clientY';
    const dragging = new AbortController();
    const { signal } = dragging;
    /** @param {Event} event */
    const follow = (event) => {
      const moved = /** @type {PointerEvent} */ (event)[along] - grab[along];
      moveTo(clamp(at[axis] + (moved / pixels) * extents[axis], 0, extents[axis]));
    };
    const release = () => {
      dragging.abort();
      isDragging = false;
      draw(figure);
    };
    isDragging = true;
    grip.setPointerCapture(grab.pointerId);
    grip.addEventListener('pointermove', follow, { signal });
    grip.addEventListener('lostpointercapture', release, { signal });
  }

  /**
   * @param {Handle} handle
   * @param {number} index
   */
  function addGrip({ axis, title, className }, index) {
    const grip = svg(
      'g',
      { class: `grip ${className} ${axis === 0 ? 'across' : 'up'}` },
      svg('title', {}, title),
      svg('circle', { r: HANDLE.reach, class: 'reach' }),
      svg('circle', { r: HANDLE.radius }),
    );
    grip.onpointerdown = (event) => drag(grip, figure.handles[index], event);
    // Safari ignores touch-action on a picture's parts, and would scroll.
    grip.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    return grips.appendChild(grip);
  }

  /** @param {Figure} next It has the same handles each time. */
  function draw(next) {
    figure = next;
    // Axes that moved under a drag would take the handle away from the pointer.
    if (!isDragging) {
      const points = figure.curves.flatMap(({ path }) => path);
      extents = [0, 1].map(
        (axis) => HEADROOM * points.reduce((most, at) => Math.max(most, at[axis]), MIN_EXTENT),
      );
    }
    const lines = figure.curves.map(({ path, className }) =>
      svg('polyline', { class: className, points: path.map((at) => at.map(place)).join(' ') }),
    );
    drawing.replaceChildren(...drawGrid(), ...lines);
    figure.handles.forEach((handle, index) => {
      const grip = grips.children[index] ?? addGrip(handle, index);
      grip.setAttribute('transform', `translate(${handle.at.map(place)})`);
    });
  }

  return { element, draw };
}
