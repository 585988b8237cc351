// The form for the player's settings.

import { byId, make, makeButton } from '../../dom.js';
import { RANGES } from '../settings.js';

/** @import { Settings } from '../settings.js' */

/** @typedef {{row: HTMLElement, refresh(): void}} Field */

/** @param {number} share */
const asPercent = (share) => (share === 0 ? 'Off' : `${Math.round(100 * share)}%`);

const SPRINT_CHOICES = /** @type {const} */ ([
  ['tuning', 'As tuned'],
  ['hold', 'Hold'],
  ['latch', 'Latch'],
]);

const VIEW_CHOICES = /** @type {const} */ ([
  ['firstPerson', 'First person'],
  ['thirdPerson', 'Third person'],
]);

/**
 * @param {import('../game.js').Game} game
 * @param {Settings} settings
 */
export function fillSettingsPanel(game, settings) {
  const fields = [
    slider(settings, 'sensitivity', 'Sensitivity', (times) => `${times.toFixed(2)}×`),
    invertSwitch(settings),
    slider(settings, 'fieldOfView', 'Field of view', (degrees) => `${degrees}°`),
    slider(settings, 'headBob', 'Head bob', asPercent),
    slider(settings, 'volume', 'Volume', asPercent),
    choice(
      'Sprint',
      SPRINT_CHOICES,
      () => settings.values.sprint,
      (sprint) => settings.change({ sprint }),
    ),
    choice(
      'View',
      VIEW_CHOICES,
      () => game.view,
      (view) => game.setView(view),
    ),
  ];
  const problem = make('p', { className: 'note warning' });
  const names = /** @type {const} */ ([
    'sensitivity',
    'invertY',
    'fieldOfView',
    'headBob',
    'volume',
    'sprint',
  ]);
  const reset = makeButton(() => settings.reset(names), 'Reset settings');
  reset.classList.add('quiet');
  byId('settings').append(problem, ...fields.map(({ row }) => row), reset);

  function refresh() {
    for (const field of fields) field.refresh();
    problem.textContent = settings.problem ?? '';
  }
  settings.onChange(refresh);
  game.onViewChange(refresh);
  refresh();
  if (settings.problem) game.notify(settings.problem);
}

/**
 * @param {string} label
 * @param {Node[]} parts
 */
const makeRow = (label, ...parts) =>
  make('label', { className: 'field' }, make('span', {}, label), ...parts);

/**
 * @param {Settings} settings
 * @param {keyof typeof RANGES} name
 * @param {string} label
 * @param {(value: number) => string} format
 * @returns {Field}
 */
function slider(settings, name, label, format) {
  const input = make('input', { type: 'range', name });
  Object.assign(input, RANGES[name]);
  const output = make('output');
  input.oninput = () => settings.change({ [name]: input.valueAsNumber });
  return {
    row: makeRow(label, input, output),
    refresh() {
      input.valueAsNumber = settings.values[name];
      output.value = input.ariaValueText = format(settings.values[name]);
    },
  };
}

/**
 * @param {Settings} settings
 * @returns {Field}
 */
function invertSwitch(settings) {
  const input = make('input', { type: 'checkbox', name: 'invertY', role: 'switch' });
  input.onchange = () => settings.change({ invertY: input.checked });
  return {
    row: makeRow('Invert looking up and down', input),
    refresh: () => (input.checked = settings.values.invertY),
  };
}

/**
 * @template {string} T
 * @param {string} label
 * @param {readonly (readonly [value: T, text: string])[]} options
 * @param {() => T | null} read Null hides the row.
 * @param {(value: T) => void} choose
 * @returns {Field}
 */
function choice(label, options, read, choose) {
  const buttons = options.map(([value, text]) =>
    Object.assign(
      makeButton(() => choose(value), text),
      { value },
    ),
  );
  const group = make('div', { className: 'choice', role: 'group', ariaLabel: label }, ...buttons);
  const row = make('div', { className: 'field' }, make('span', {}, label), group);
  return {
    row,
    refresh() {
      row.hidden = read() === null;
      for (const button of buttons) button.ariaPressed = String(button.value === read());
    },
  };
}
