import { DEFAULT_TUNING, TUNING_FIELDS } from '../generated/abi.js';
import { requireBoolean, requireNumber, requireOptions } from './checks.js';

/** @import { Tuning } from '../generated/abi.js' */

/** @type {Readonly<{firstPerson: Readonly<Tuning>}>} */
export const presets = Object.freeze({ firstPerson: Object.freeze(DEFAULT_TUNING) });

const NAMES = TUNING_FIELDS.map(({ name }) => name);

/**
 * Checks `base` with `changes` applied, and returns it whole.
 * @param {Readonly<Tuning>} base
 * @param {Partial<Tuning>} changes
 * @returns {Readonly<Tuning>}
 */
export function checkTuning(base, changes) {
  requireOptions('tuning', changes, NAMES);
  const tuning = { ...base, ...changes };
  for (const { name, min, max } of TUNING_FIELDS) {
    const value = tuning[/** @type {keyof Tuning} */ (name)];
    if (min === undefined) requireBoolean(`tuning.${name}`, value);
    else requireNumber(`tuning.${name}`, value, min, max);
  }

  const { radius, crouchHeight, height } = tuning;
  if (2 * radius > crouchHeight || crouchHeight > height) {
    throw new RangeError(
      'tuning must have 2 * radius <= crouchHeight <= height, ' +
        `got radius ${radius}, crouchHeight ${crouchHeight} and height ${height}`,
    );
  }
  return Object.freeze(tuning);
}

/**
 * Lays a checked tuning out for C.
 * @param {DataView} view
 * @param {number} at
 * @param {Readonly<Tuning>} tuning
 */
export function writeTuning(view, at, tuning) {
  for (const { name, offset } of TUNING_FIELDS) {
    const value = tuning[/** @type {keyof Tuning} */ (name)];
    if (typeof value === 'boolean') view.setUint8(at + offset, Number(value));
    else view.setFloat64(at + offset, value, true);
  }
}
