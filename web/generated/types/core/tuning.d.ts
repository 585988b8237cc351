/**
 * Checks `changes` to a valid tuning, and returns it whole.
 * @param {Readonly<Tuning>} base
 * @param {Partial<Tuning>} changes
 * @returns {Readonly<Tuning>}
 */
export function checkTuning(base: Readonly<Tuning>, changes: Partial<Tuning>): Readonly<Tuning>;
/**
 * Lays a checked tuning out for C.
 * @param {DataView} view
 * @param {number} at
 * @param {Readonly<Tuning>} tuning
 */
export function writeTuning(view: DataView, at: number, tuning: Readonly<Tuning>): void;
export const presets: Readonly<Record<"firstPerson" | ("thirdPerson" | "acrobat" | "sideScroller"), Readonly<Tuning>>>;
import type { Tuning } from '../generated/abi.js';
