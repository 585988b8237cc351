import { PRESET_CHANGES } from '../generated/abi.js';
import type { Tuning } from '../generated/abi.js';
export declare const presets: Readonly<Record<'firstPerson' | keyof typeof PRESET_CHANGES, Readonly<Tuning>>>;
/**
 * Checks `changes` to a valid tuning, and returns it whole.
 * @param {Readonly<Tuning>} base
 * @param {Partial<Tuning>} changes
 * @returns {Readonly<Tuning>}
 */
export declare function checkTuning(base: Readonly<Tuning>, changes: Partial<Tuning>): Readonly<Tuning>;
/**
 * Lays a checked tuning out for C.
 * @param {DataView} view
 * @param {number} at
 * @param {Readonly<Tuning>} tuning
 */
export declare function writeTuning(view: DataView, at: number, tuning: Readonly<Tuning>): void;
/**
 * @param {DataView} view
 * @param {number} at
 */
export declare function readTuning(view: DataView, at: number): Readonly<Tuning>;
