// One row of the tuning table as a lil-gui control.

import { make } from '../dom.js';
import { round, unitsOf } from './units.js';

/** @import { Controller, GUI } from 'lil-gui' */
/** @import { Desk } from './desk.js' */
/** @import { Row } from './units.js' */

/** Of a slider's steps, for an arrow key with Shift. */
const LONG_STRIDE = 10;

/**
 * @param {GUI} folder
 * @param {Row} row
 * @param {Desk} desk
 */
export function addRow(folder, row, desk) {
  const { name, label, meaning } = row;
  const add = typeof row.default === 'boolean' ? addSwitch : addNumber;
  const { controller, describePreset } = add(folder, row, desk);
  const element = controller.name(label).domElement;
  const reset = make('button', { type: 'button', className: 'lab-reset' }, '↺');
  reset.title = reset.ariaLabel = `Reset ${label.toLowerCase()}`;
  reset.onclick = () => desk.edit(name, desk.comparison.preset[name]);
  element.append(reset);
  element.dataset.name = name;
  for (const type of ['pointermove', 'pointerdown', 'focusin']) {
    element.addEventListener(type, () => desk.explain(`${meaning} ${describePreset()}`));
  }

  return {
    row,
    controller,
    /** @param {boolean} isChanged */
    refresh(isChanged) {
      controller.updateDisplay();
      element.classList.toggle('lab-changed', isChanged);
    },
  };
}

/**
 * @param {GUI} folder
 * @param {Row} row
 * @param {Desk} desk
 */
function addSwitch(folder, { name }, desk) {
  const cell = {
    get value() {
      return desk.tuning[name];
    },
    set value(isOn) {
      desk.edit(name, isOn);
    },
  };
  return {
    controller: folder.add(cell, 'value'),
    describePreset: () => `Preset: ${desk.comparison.preset[name] ? 'on' : 'off'}.`,
  };
}

/**
 * @param {GUI} folder
 * @param {Row} row
 * @param {Desk} desk
 */
function addNumber(folder, row, desk) {
  const { name } = row;
  const units = unitsOf(row);
  const { min, max, step } = units.slider;
  const cell = {
    get value() {
      return units.show(Number(desk.tuning[name]));
    },
    set value(shown) {
      desk.edit(name, units.store(shown, Number(desk.comparison.preset[name])));
    },
  };
  const controller = folder.add(cell, 'value', min, max, step);
  const field = takeOverField(controller);
  // A phone's number pad may have no minus.
  if (Number(row.min) >= 0) field.inputMode = 'decimal';
  field.after(make('span', { className: 'lab-unit' }, units.symbol));

  field.onchange = () => {
    try {
      cell.value = units.parse(field.value);
    } catch (error) {
      desk.tell(/** @type {Error} */ (error).message);
    }
    controller.updateDisplay();
  };
  field.onkeydown = (event) => {
    if (event.key === 'Enter') field.blur();
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    cell.value = round(cell.value + direction * step * (event.shiftKey ? LONG_STRIDE : 1));
    controller.updateDisplay();
  };
  return {
    controller,
    describePreset: () =>
      `Preset: ${units.spell(Number(desk.comparison.preset[name]))}. Takes ${units.range}.`,
  };
}

/**
 * Gives a number's controller a field with no listeners. lil-gui's own would hold typed values to
 * the slider's range and steps, and apply the 1 on the way to 15.
 * @param {Controller} controller
 */
function takeOverField(controller) {
  const parts = /** @type {Controller & {$input: HTMLInputElement}} */ (controller);
  const field = make('input', { type: 'text', autocomplete: 'off' });
  field.setAttribute('aria-labelledby', controller.$name.id);
  field.onfocus = () => field.select();
  parts.$input.replaceWith(field);
  return (parts.$input = field);
}
