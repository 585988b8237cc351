import type { BodyInput } from './body-input.js';
import type { Bytes } from './values.js';
export type PackedInput = Omit<BodyInput, 'speedScale'>;
/**
 * @param {PackedInput} input Such as a body's.
 * @param {Uint8Array} [into] Written from its start, in place of a new array.
 */
export declare function packInput(input: PackedInput, into?: Uint8Array): Uint8Array<ArrayBuffer>;
/**
 * Any seven bytes give a valid input, so a server need check no more than that this does not throw.
 * @template {object} T
 * @param {Bytes} given
 * @param {T} [target] Such as a body's input.
 * @returns {T & PackedInput}
 */
export declare function unpackInput<T extends object>(given: Bytes, target?: T): T & PackedInput;
