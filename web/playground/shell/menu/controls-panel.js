// The table of actions, where the player gives each a key and a pad button.

import { byId, make, makeButton } from '../../dom.js';
import { nameOfAction, nameOfControl, REBINDABLE } from '../actions.js';

/** @import { Binding, Bindings } from 'surefoot/input' */

const DEVICES = /** @type {const} */ (['keyboard', 'gamepad']);

/** These lock the pointer or pause, so they call a change off instead of being bound. */
const CANCELS = ['Escape', 'GamepadStart', 'MouseLeft'];

/**
 * @param {import('../game.js').Game} game
 * @param {import('../settings.js').Settings} settings
 */
export function fillControlsPanel(game, settings) {
  const { input } = game;
  const table = byId('binding-list');
  /** @type {{action: string, device: keyof Binding, button: HTMLButtonElement}[]} */
  const cells = [];
  let waiting = new AbortController();

  function refresh() {
    for (const { action, device, button } of cells) {
      const controls = input.bindings[action][device].map(nameOfControl).join(', ');
      button.textContent = controls || '–';
      button.ariaLabel = `${nameOfAction(action)}, ${device}: ${controls || 'none'}`;
      button.ariaPressed = 'false';
    }
  }

  /** @param {(typeof cells)[number]} cell */
  async function listen({ action, device, button }) {
    waiting.abort();
    const { signal } = (waiting = new AbortController());
    refresh();
    button.textContent = device === 'keyboard' ? 'Press a key…' : 'Press a button…';
    button.ariaPressed = 'true';

    const control = await input.nextControl(signal).catch(() => null);
    const fits = control?.startsWith('Gamepad') === (device === 'gamepad');
    if (control && fits && !CANCELS.includes(control)) bind(action, device, control);
    else if (waiting.signal === signal) refresh();
  }

  /**
   * @param {string} action
   * @param {keyof Binding} device
   * @param {string} control
   */
  function bind(action, device, control) {
    const changes = reassign(input.bindings, action, device, control);
    const bindings = { ...settings.values.bindings };
    for (const [name, controls] of Object.entries(changes)) {
      bindings[name] = { ...bindings[name], [device]: controls };
      if (name === action) continue;
      const now = controls.map(nameOfControl).join(', ') || 'not bound';
      game.notify(`${nameOfControl(control)} was ${nameOfAction(name)}, which is now ${now}.`);
    }
    settings.change({ bindings });
  }

  for (const action of Object.keys(REBINDABLE)) {
    table.append(make('span', {}, nameOfAction(action)));
    for (const device of DEVICES) {
      /** @type {HTMLButtonElement} */
      const button = table.appendChild(makeButton(() => listen({ action, device, button })));
      cells.push({ action, device, button });
    }
  }
  // A finger has no way to call it off but to touch something else.
  addEventListener('pointerup', ({ pointerType }) => pointerType !== 'mouse' && waiting.abort());
  game.onPauseChange(() => waiting.abort());
  byId('reset-controls').onclick = () => settings.reset(['bindings']);
  settings.onChange(refresh);
  refresh();
}

/**
 * Gives an action one control. An action that thereby loses its last gets the other's old ones.
 * @param {Bindings} bindings
 * @param {string} action
 * @param {keyof Binding} device
 * @param {string} control
 * @returns {Record<string, readonly string[]>} The new controls of each action that changes.
 */
function reassign(bindings, action, device, control) {
  /** @param {string} name */
  const without = (name) => bindings[name][device].filter((other) => other !== control);
  const losers = Object.keys(REBINDABLE).filter((name) => bindings[name][device].includes(control));
  const left = losers.map((name) => [name, without(without(name).length > 0 ? name : action)]);
  return { ...Object.fromEntries(left), [action]: [control] };
}
