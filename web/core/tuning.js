import { PRESET_CHANGES, TUNING_ROWS } from '../generated/abi.js';
import { requireBoolean, requireNumber, requireOptions } from './checks.js';

/** @import { Tuning } from '../generated/abi.js' */

const NAMES = TUNING_ROWS.map(([name]) => name);
const DEFAULTS = Object.fromEntries(TUNING_ROWS.map(([name, value]) => [name, value]));

export const presets =
  /** @type {Readonly<Record<'firstPerson' | keyof typeof PRESET_CHANGES, Readonly<Tuning>>>} */ (
    Object.freeze(
      Object.fromEntries(
        Object.entries({ firstPerson: {}, ...PRESET_CHANGES }).map(([name, changes]) => [
          name,
          Object.freeze({ ...DEFAULTS, ...changes }),
        ]),
      ),
    )
  );

/**
 * Checks `changes` to a valid tuning, and returns it whole.
 * @param {Readonly<Tuning>} base
 * @param {Partial<Tuning>} changes
 * @returns {Readonly<Tuning>}
 */
export function checkTuning(base, changes) {
  requireOptions('tuning', changes, NAMES);
  const tuning = { ...base, ...changes };
  for (const [name, , min, max] of TUNING_ROWS) {
    const value = tuning[name];
    if (value === base[name]) continue;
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
  NAMES.forEach((name, slot) => {
    const value = tuning[name];
    if (typeof value === 'boolean') view.setUint8(at + 8 * slot, Number(value));
    else view.setFloat64(at + 8 * slot, value, true);
  });
}

/**
 * @param {DataView} view
 * @param {number} at
 */
export function readTuning(view, at) {
  const entries = TUNING_ROWS.map(([name, , min], slot) => [
    name,
    min === undefined ? view.getUint8(at + 8 * slot) > 0 : view.getFloat64(at + 8 * slot, true),
  ]);
  return /** @type {Readonly<Tuning>} */ (Object.freeze(Object.fromEntries(entries)));
}
