import { describe, requireOptions, wrongType } from '../core/checks.js';
import { BODY_ACTIONS } from './action-table.js';
import { deviceOf, GAMEPAD_BUTTONS } from './controls.js';

/**
 * The controls of one action. `keyboard` holds values of `KeyboardEvent.code`, and mouse buttons.
 * @typedef {Readonly<Record<'keyboard' | 'gamepad', readonly string[]>>} Binding
 */

/** @typedef {Readonly<Record<string, Binding>>} Bindings */

/**
 * New controls, by action. A device that gets no mention keeps its own; `[]` clears both.
 * @typedef {Readonly<Record<string, readonly string[] | Partial<Binding> | undefined>>} BindingChanges
 */

const DEVICES = /** @type {const} */ (['keyboard', 'gamepad']);

const EXPECTED = {
  keyboard: 'a KeyboardEvent.code such as "KeyW" or "ShiftLeft", or a button such as "MouseLeft"',
  gamepad: `one of ${GAMEPAD_BUTTONS.join(', ')}`,
};

/** @param {Binding} binding */
const freeze = ({ keyboard, gamepad }) =>
  Object.freeze({ keyboard: Object.freeze(keyboard), gamepad: Object.freeze(gamepad) });

const UNBOUND = freeze({ keyboard: [], gamepad: [] });

/** @type {Bindings} */
export const defaultBindings = Object.freeze(
  Object.fromEntries([...BODY_ACTIONS].map(([action, row]) => [action, freeze(row)])),
);

/**
 * The default bindings, and those of the game's own actions.
 * @param {BindingChanges} actions
 * @returns {Bindings}
 */
export function bindingsWith(actions) {
  const names = Object.keys(actions ?? {});
  const taken = names.find((name) => BODY_ACTIONS.has(name));
  if (taken) throw new TypeError(`actions.${taken} is built in; give its controls in bindings`);
  const unbound = Object.fromEntries(names.map((name) => [name, UNBOUND]));
  return changeBindings('actions', { ...defaultBindings, ...unbound }, actions);
}

/**
 * Checks the caller's changes, and gives new bindings that share nothing with them.
 * @param {string} name
 * @param {Bindings} bindings
 * @param {BindingChanges} changes
 * @returns {Bindings}
 */
export function changeBindings(name, bindings, changes) {
  requireOptions(name, changes, Object.keys(bindings));
  const changed = { ...bindings };
  for (const [action, change] of Object.entries(changes)) {
    if (change === undefined) continue;
    const read = Array.isArray(change) ? readList : readByDevice;
    changed[action] = freeze({ ...bindings[action], ...read(`${name}.${action}`, change) });
  }
  return Object.freeze(changed);
}

/**
 * @param {string} name
 * @param {unknown} action
 * @param {Bindings} bindings
 * @returns {string}
 */
export function requireAction(name, action, bindings) {
  if (typeof action === 'string' && Object.hasOwn(bindings, action)) return action;
  throw wrongType(name, `one of ${Object.keys(bindings).join(', ')}`, action);
}

/**
 * @param {string} name
 * @param {any} list
 * @returns {Partial<Binding>}
 */
function readList(name, list) {
  if (list.length === 0) return UNBOUND;
  const controls = requireControls(name, list);
  const entries = DEVICES.map((device) => [device, controls.filter((c) => deviceOf(c) === device)]);
  return Object.fromEntries(entries.filter(([, own]) => own.length > 0));
}

/**
 * @param {string} name
 * @param {any} lists
 * @returns {Partial<Binding>}
 */
function readByDevice(name, lists) {
  if (typeof lists !== 'object' || lists === null) {
    throw wrongType(name, 'an array of controls, or {keyboard, gamepad}', lists);
  }
  requireOptions(name, lists, DEVICES);
  const given = DEVICES.filter((device) => lists[device] !== undefined);
  return Object.fromEntries(
    given.map((device) => [device, requireControls(`${name}.${device}`, lists[device], device)]),
  );
}

/**
 * @param {string} name
 * @param {unknown} list
 * @param {keyof Binding} [device] Either, by default.
 * @returns {string[]} Without repeats.
 */
function requireControls(name, list, device) {
  if (!Array.isArray(list)) throw wrongType(name, 'an array of controls', list);
  for (const [index, control] of list.entries()) {
    if (typeof control !== 'string') {
      throw wrongType(`${name}[${index}]`, EXPECTED[device ?? 'keyboard'], control);
    }
    const meant = device ?? (/^gamepad/i.test(control) ? 'gamepad' : 'keyboard');
    if (deviceOf(control) !== meant) {
      throw new RangeError(
        `${name}[${index}] must be ${EXPECTED[meant]}, got ${describe(control)}`,
      );
    }
  }
  return [...new Set(list)];
}
