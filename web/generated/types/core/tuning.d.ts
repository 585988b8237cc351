/**
 * Checks `base` with `changes` applied, lays it out for C and returns it.
 * @param {DataView} view
 * @param {number} at
 * @param {Readonly<Tuning>} base
 * @param {Partial<Tuning>} changes
 * @returns {Readonly<Tuning>}
 */
export function writeTuning(view: DataView, at: number, base: Readonly<Tuning>, changes: Partial<Tuning>): Readonly<Tuning>;
/** @import { Tuning } from '../generated/abi.js' */
/** @type {Readonly<{firstPerson: Readonly<Tuning>}>} */
export const presets: Readonly<{
    firstPerson: Readonly<Tuning>;
}>;
import type { Tuning } from '../generated/abi.js';
