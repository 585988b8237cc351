import { DEFAULT_TUNING, TUNING_FIELDS } from '../generated/abi.js';
import { requireOptions } from './checks.js';
import { writeField } from './values.js';

/** @import { Tuning } from '../generated/abi.js' */

/** @type {Readonly<{firstPerson: Readonly<Tuning>}>} */
export const presets = Object.freeze({ firstPerson: Object.freeze(DEFAULT_TUNING) });

const NAMES = TUNING_FIELDS.map(({ name }) => name);

/**
 * Checks `base` with `changes` applied, lays it out for C and returns it.
 * @param {DataView} view
 * @param {number} at
 * @param {Readonly<Tuning>} base
 * @param {Partial<Tuning>} changes
 * @returns {Readonly<Tuning>}
 */
export function writeTuning(view, at, base, changes) {
  requireOptions('tuning', changes, NAMES);
  const tuning = { ...base, ...changes };
  for (const field of TUNING_FIELDS) {
    const value = tuning[/** @type {keyof Tuning} */ (field.name)];
    writeField(view, at, `tuning.${field.name}`, field, value);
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
