import { describe, requireOptions, wrongType } from '../../core/checks.js';
import { BODY_ACTIONS } from '../action-table.js';
import { requireAction } from '../bindings.js';
import { MAX_BUTTONS } from './button-view.js';

/** @import { Bindings } from '../bindings.js' */

/**
 * @typedef {object} TouchButton
 * @property {string} action
 * @property {string} [label] A short text. By default the action's icon, or else its name.
 * @property {string} [icon] An SVG path, stroked in a square of 24, in place of the label.
 */

/**
 * @typedef {object} TouchSettings
 * @property {'auto' | 'always' | 'never'} show `'auto'`: while touch is the device last used.
 * @property {readonly Readonly<TouchButton>[]} buttons The first is the largest.
 */

/**
 * `true` stands for `{show: 'auto'}`, and `false` for `{show: 'never'}`.
 * @typedef {boolean | {show?: TouchSettings['show'], buttons?: readonly (string | TouchButton)[]}} TouchChanges
 */

const SHOW = ['auto', 'always', 'never'];

/** @type {Readonly<TouchSettings>} */
export const DEFAULT_TOUCH_SETTINGS = Object.freeze({
  show: 'auto',
  buttons: Object.freeze([
    completeButton({ action: 'jump' }),
    completeButton({ action: 'crouch' }),
  ]),
});

/**
 * @param {Readonly<TouchSettings>} settings
 * @param {TouchChanges} changes
 * @param {Bindings} bindings
 * @returns {Readonly<TouchSettings>}
 */
export function changeTouchSettings(settings, changes, bindings) {
  if (typeof changes === 'boolean') changes = { show: changes ? 'auto' : 'never' };
  requireOptions('touch', changes, ['show', 'buttons']);
  const { show = settings.show, buttons } = changes;
  if (!SHOW.includes(show)) {
    throw wrongType('touch.show', `one of ${SHOW.map(describe).join(', ')}`, show);
  }
  return Object.freeze({
    show,
    buttons: buttons === undefined ? settings.buttons : requireButtons(buttons, bindings),
  });
}

/**
 * @param {unknown} buttons
 * @param {Bindings} bindings
 */
function requireButtons(buttons, bindings) {
  if (!Array.isArray(buttons)) throw wrongType('touch.buttons', 'an array', buttons);
  if (buttons.length > MAX_BUTTONS) {
    throw new RangeError(`touch.buttons must have at most ${MAX_BUTTONS}, got ${buttons.length}`);
  }
  const complete = Array.from(buttons, (given, index) => {
    const name = `touch.buttons[${index}]`;
    const button = typeof given === 'string' ? { action: given } : given;
    requireOptions(name, button, ['action', 'label', 'icon']);
    requireAction(`${name}.action`, button.action, bindings);
    for (const key of ['label', 'icon']) {
      const text = button[key];
      if (text !== undefined && typeof text !== 'string') {
        throw wrongType(`${name}.${key}`, 'a string', text);
      }
    }
    return completeButton(button);
  });
  return Object.freeze(complete);
}

/**
 * @param {TouchButton} button
 * @returns {Readonly<TouchButton>}
 */
function completeButton({ action, label, icon }) {
  if (label === undefined) icon ??= BODY_ACTIONS.get(action)?.icon;
  return Object.freeze({ action, label: label ?? action, icon });
}
