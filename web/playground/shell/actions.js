// The page's own actions, and what every action and control is called on the screen.

import { defaultBindings } from 'surefoot/input';

export const SHORTCUTS = {
  view: { keyboard: ['KeyV'], gamepad: ['GamepadY'] },
  respawn: { keyboard: ['KeyR'], gamepad: ['GamepadBack'] },
  lab: { keyboard: ['KeyL'], gamepad: [] },
};

/** These cannot be rebound, so that the menu is always within reach. */
const FIXED = {
  pause: ['GamepadStart'],
  menuConfirm: ['GamepadA'],
  menuBack: ['GamepadB'],
  menuUp: ['GamepadUp'],
  menuDown: ['GamepadDown'],
  menuLeft: ['GamepadLeft'],
  menuRight: ['GamepadRight'],
};

export const PAGE_ACTIONS = { ...SHORTCUTS, ...FIXED };

/** @type {import('surefoot/input').Bindings} What the player may rebind, as it starts. */
export const REBINDABLE = { ...defaultBindings, ...SHORTCUTS };

/** @type {Record<string, string>} */
const ACTION_NAMES = {
  lockOn: 'Lock on',
  view: 'Switch view',
  respawn: 'Back to station',
  lab: 'Tuning lab',
};

/** @type {Record<string, string>} */
const CONTROL_NAMES = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  ControlLeft: 'Ctrl',
  AltLeft: 'Alt',
  MouseMiddle: 'Middle click',
  MouseRight: 'Right click',
  GamepadUp: 'D-pad ↑',
  GamepadDown: 'D-pad ↓',
  GamepadLeft: 'D-pad ←',
  GamepadRight: 'D-pad →',
  GamepadLeftBumper: 'LB',
  GamepadRightBumper: 'RB',
  GamepadLeftTrigger: 'LT',
  GamepadRightTrigger: 'RT',
  GamepadLeftStick: 'L3',
  GamepadRightStick: 'R3',
};

/** @type {ReadonlyMap<string, string> | undefined} What is printed on each key. */
let layout;

/** Only Chromium tells, and not to a frame. Elsewhere keys are named as on a US keyboard. */
export async function learnKeyboardLayout() {
  layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => undefined);
}

/** @param {string} action */
export function nameOfAction(action) {
  return ACTION_NAMES[action] ?? action[0].toUpperCase() + action.slice(1);
}

/** @param {string} control */
export function nameOfControl(control) {
  const words = control.replace(/^(Key|Digit|Gamepad)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return CONTROL_NAMES[control] ?? layout?.get(control)?.toUpperCase() ?? words;
}
