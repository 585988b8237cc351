// The controls at a glance, for the device in use and as they are bound.

import { byId, make } from '../../dom.js';
import { nameOfAction, nameOfControl, SHORTCUTS } from '../actions.js';
import { schemeOf } from '../scheme.js';

/** @typedef {[meaning: string, ...controls: string[]]} Entry */

const LOOK_CONTROLS = { keyboard: 'Mouse', gamepad: 'Right stick', touch: 'Right thumb' };

/**
 * @param {import('../game.js').Game} game
 * @param {import('../settings.js').Settings} settings
 */
export function showLegend(game, settings) {
  function refresh() {
    const items = entriesFor(game).map(([meaning, ...controls]) => {
      const keys = controls.map((control) => make('kbd', {}, control));
      return make('div', {}, make('dt', {}, ...keys), make('dd', {}, meaning));
    });
    byId('legend').replaceChildren(...items);
  }
  game.input.onDeviceChange(refresh);
  game.onTuningChange(refresh);
  game.onViewChange(refresh);
  settings.onChange(refresh);
  refresh();
}

/**
 * @param {import('../game.js').Game} game
 * @returns {Entry[]}
 */
function entriesFor(game) {
  const { device, bindings } = game.input;
  const { directions, looks, buttons, touchButtons } = schemeOf(game);
  /** @type {Entry[]} */
  const look = looks ? [['Look', LOOK_CONTROLS[device]]] : [];
  if (device === 'touch') {
    const move = 'sprint' in buttons ? 'Move; push far to sprint' : 'Move';
    return [[move, 'Left thumb'], ...look, [touchButtons.map(nameOfAction).join(', '), 'Buttons']];
  }

  /** @param {string} action */
  const controlOf = (action) => bindings[action][device].slice(0, 1).map(nameOfControl);
  /** @type {Entry[]} */
  const presses = [...Object.keys(buttons), ...Object.keys(SHORTCUTS)]
    .filter((action) => controlOf(action).length > 0 && (action !== 'view' || game.view))
    .map((action) => [buttons[action] ?? nameOfAction(action), ...controlOf(action)]);

  return device === 'gamepad'
    ? [['Move', 'Left stick'], ...look, ...presses, ['Pause', 'Start']]
    : [['Move', ...directions.flatMap(controlOf)], ...look, ...presses, ['Pause', 'Esc']];
}
