// The controls at a glance, for the device in use and as they are bound.

import { byId, make } from '../../dom.js';
import { nameOfAction, nameOfControl, REBINDABLE } from '../actions.js';

/** @import { Input } from 'surefoot/input' */

/** @typedef {[meaning: string, ...controls: string[]]} Entry */

const DIRECTIONS = ['forward', 'left', 'back', 'right'];

/** @type {Record<string, string>} Where there is more to say than the action's name. */
const MEANINGS = { jump: 'Jump; hold for more', crouch: 'Crouch; slide in a sprint' };

/** @type {Entry[]} */
const TOUCH = [
  ['Move; push far to sprint', 'Left thumb'],
  ['Look', 'Right thumb'],
  ['Jump, crouch and slide', 'Buttons'],
];

/**
 * @param {Input} input
 * @param {import('../settings.js').Settings} settings
 */
export function showLegend(input, settings) {
  function refresh() {
    const items = entriesFor(input).map(([meaning, ...controls]) => {
      const keys = controls.map((control) => make('kbd', {}, control));
      return make('div', {}, make('dt', {}, ...keys), make('dd', {}, meaning));
    });
    byId('legend').replaceChildren(...items);
  }
  input.onDeviceChange(refresh);
  settings.onChange(refresh);
  refresh();
}

/**
 * @param {Input} input
 * @returns {Entry[]}
 */
function entriesFor({ device, bindings }) {
  if (device === 'touch') return TOUCH;

  /** @param {string} action */
  const controlOf = (action) => bindings[action][device].slice(0, 1).map(nameOfControl);
  /** @type {Entry[]} */
  const buttons = Object.keys(REBINDABLE)
    .filter((action) => !DIRECTIONS.includes(action) && controlOf(action).length > 0)
    .map((action) => [MEANINGS[action] ?? nameOfAction(action), ...controlOf(action)]);

  return device === 'gamepad'
    ? [['Move', 'Left stick'], ['Look', 'Right stick'], ...buttons, ['Pause', 'Start']]
    : [['Move', ...DIRECTIONS.flatMap(controlOf)], ['Look', 'Mouse'], ...buttons, ['Pause', 'Esc']];
}
