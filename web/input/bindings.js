import { describe, requireOptions, wrongType } from '../core/checks.js';

/** @typedef {'forward' | 'back' | 'left' | 'right' | 'jump' | 'crouch' | 'sprint'} Action */

/**
 * The keys of each action, as values of `KeyboardEvent.code`.
 * @typedef {Readonly<Record<Action, readonly string[]>>} Bindings
 */

/** @param {string[]} codes */
const keys = (...codes) => Object.freeze(codes);

/** @type {Bindings} */
export const defaultBindings = Object.freeze({
  forward: keys('KeyW', 'ArrowUp'),
  back: keys('KeyS', 'ArrowDown'),
  left: keys('KeyA', 'ArrowLeft'),
  right: keys('KeyD', 'ArrowRight'),
  jump: keys('Space'),
  // Not Control: crouching forward would be Ctrl+W, which closes the tab.
  crouch: keys('KeyC'),
  sprint: keys('ShiftLeft', 'ShiftRight'),
});

export const ACTIONS = /** @type {Action[]} */ (Object.keys(defaultBindings));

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
 * Checks and copies the caller's bindings. An action left out keeps its default keys.
 * @param {Partial<Bindings>} given
 * @returns {Bindings}
 */
export function completeBindings(given) {
  requireOptions('bindings', given, ACTIONS);
  const bindings = { ...defaultBindings };
  for (const action of ACTIONS) {
    const codes = given[action];
    if (codes !== undefined) bindings[action] = requireKeyCodes(`bindings.${action}`, codes);
  }
  return bindings;
}

/**
 * @param {string} name
 * @param {unknown} codes
 * @returns {string[]}
 */
function requireKeyCodes(name, codes) {
  if (!Array.isArray(codes)) throw wrongType(name, 'an array of key codes', codes);
  const expected = 'a KeyboardEvent.code such as "KeyW" or "ShiftLeft"';
  return Array.from(codes, (code, index) => {
    if (typeof code !== 'string') throw wrongType(`${name}[${index}]`, expected, code);
    if (KEY_CODE.test(code)) return code;
    throw new RangeError(`${name}[${index}] must be ${expected}, got ${describe(code)}`);
  });
}
