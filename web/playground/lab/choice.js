import { make, makeButton } from '../dom.js';

/**
 * A row of buttons, some of which are down. Unlike a select, it has no use for the movement keys.
 * @template T
 * @param {string} label
 * @param {[text: string, value: T][]} options
 * @param {(value: T) => boolean} isDown
 * @param {(value: T) => void} press
 */
export function createChoice(label, options, isDown, press) {
  const buttons = options.map(([text, value]) =>
    makeButton(() => {
      press(value);
      refresh();
    }, text),
  );
  function refresh() {
    buttons.forEach((button, i) => (button.ariaPressed = `${isDown(options[i][1])}`));
  }
  refresh();

  const element = make(
    'div',
    { className: 'lab-choice', role: 'group', ariaLabel: label },
    make('span', {}, label),
    make('div', {}, ...buttons),
  );
  return { element, refresh };
}
