// The names of the things that can be pressed and bound to an action.

/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['Left', 'Middle', 'Right', 'Back', 'Forward'].map(
  (name) => `Mouse${name}`,
);

/** In the order of the standard mapping, and named as on an Xbox pad. */
export const GAMEPAD_BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LeftBumper', 'RightBumper', 'LeftTrigger', 'RightTrigger'],
  ...['Back', 'Start', 'LeftStick', 'RightStick', 'Up', 'Down', 'Left', 'Right', 'Home'],
].map((name) => `Gamepad${name}`);

// A code that no key sends, such as 'w' or 'Shift', would otherwise just never work.
const KEY_CODE = new RegExp(
  `^(${[
    'Key[A-Z]|Digit\\d|F\\d\\d?|Lang\\d|(Numpad|Intl)[A-Z\\d]\\w*',
    'Arrow(Up|Down|Left|Right)|(Shift|Control|Alt|Meta|Bracket)(Left|Right)|Page(Up|Down)',
    'Space|Enter|Tab|Escape|Backspace|Insert|Delete|Home|End|(Caps|Num|Scroll)Lock',
    'Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash',
    'ContextMenu|Help|Pause|PrintScreen|Convert|NonConvert|KanaMode',
  ].join('|')})$`,
);

/**
 * The mouse counts as part of the keyboard, since one player holds both.
 * @param {string} control
 * @returns {'keyboard' | 'gamepad' | null} Null if there is no such control.
 */
export function deviceOf(control) {
  if (GAMEPAD_BUTTONS.includes(control)) return 'gamepad';
  return MOUSE_BUTTONS.includes(control) || KEY_CODE.test(control) ? 'keyboard' : null;
}
