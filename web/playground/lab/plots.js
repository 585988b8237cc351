// The jump and speed cards: the tuning's measured curves and figures, over its preset's.

import { tuningTable } from 'surefoot/tuning';
import { make } from '../dom.js';
import { createChart } from './chart.js';
import { titleOfPreset } from './edits.js';
import { jumpPlot, speedPlot } from './figures.js';
import { createMeter } from './measure.js';
import { clamp, round } from './units.js';

/** @import { Tuning } from 'surefoot' */
/** @import { Lever, Plot, Reading } from './figures.js' */
/** @import { Measurements } from './measure.js' */
/** @import { Desk, Edit } from './desk.js' */

/** Significant digits of a value set by dragging. */
const DRAG_DIGITS = 3;

/** @param {Reading} reading */
const spell = ({ value, unit, isCut }) =>
  `${isCut ? '>' : ''}${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;

/**
 * @param {Reading} reading
 * @param {Reading} ofPreset
 */
function makeCell(reading, ofPreset) {
  const [text, was] = [spell(reading), spell(ofPreset)];
  if (text === was) return make('td', {}, text);
  const className = reading.value > ofPreset.value ? 'more' : 'less';
  return make('td', { className, title: `${was} in the preset` }, text);
}

/**
 * @param {Lever} lever
 * @param {Edit} edit
 */
function toHandle({ name, valueAt, ...handle }, edit) {
  const [{ label, sliderMin = 0, sliderMax = 0, max = 0 }] = tuningTable.filter(
    (row) => row.name === name,
  );
  // Sideways, a value goes with the inverse of the position, and would run away near the axis.
  const limit = handle.axis === 0 ? Math.max(sliderMax, valueAt(handle.at[0]) || 0) : max;
  return {
    ...handle,
    title: `Drag to set ${label.toLowerCase()}`,
    /** @param {number} position */
    moveTo: (position) =>
      edit(
        name,
        round(clamp(valueAt(position) || 0, sliderMin, Math.min(limit, max)), DRAG_DIGITS),
      ),
  };
}

/**
 * @param {Plot} plot
 * @param {Edit} edit
 */
function createCard({ title, units, columns, readings, curves, levers }, edit) {
  const chart = createChart(`${title} plot`, units);
  const key = make('span', { className: 'lab-key' });
  const figures = make('tbody');
  const headings = ['', ...columns].map((column) => make('th', {}, column));
  const element = make(
    'section',
    { className: 'lab-card', ariaLabel: title },
    make('header', {}, make('h3', {}, title), key),
    chart.element,
    make('table', {}, make('thead', {}, make('tr', {}, ...headings)), figures),
  );

  /**
   * @param {Readonly<Tuning>} tuning
   * @param {Measurements} measured
   * @param {Measurements} ofPreset
   * @param {string} presetName
   */
  function draw(tuning, measured, ofPreset, presetName) {
    key.textContent = titleOfPreset(presetName);
    const ghosts = curves(ofPreset, measured).map(({ path }) => ({ path, className: 'ghost' }));
    chart.draw({
      curves: [...ghosts, ...curves(measured, ofPreset)],
      handles: levers(measured, ofPreset, tuning).map((lever) => toHandle(lever, edit)),
    });
    const presetRows = readings(ofPreset);
    figures.replaceChildren(
      ...readings(measured).map(([name, cells], row) =>
        make(
          'tr',
          {},
          make('th', { className: name }, name),
          ...cells.map((cell, column) => makeCell(cell, presetRows[row][1][column])),
        ),
      ),
    );
  }
  return { element, draw };
}

/** @param {Desk} desk */
export async function createPlots(desk) {
  const meter = await createMeter();
  const cards = [jumpPlot, speedPlot].map((plot) => createCard(plot, desk.edit));
  /** @type {Record<string, Measurements>} */
  const ofPresets = {};

  return {
    elements: cards.map(({ element }) => element),
    draw() {
      const { tuning } = desk;
      const { presetName, preset } = desk.comparison;
      const measured = meter.measure(tuning);
      ofPresets[presetName] ??= meter.measure(preset);
      for (const card of cards) card.draw(tuning, measured, ofPresets[presetName], presetName);
    },
  };
}
