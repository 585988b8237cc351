import type { Engine } from './engine.js';
import type { Bytes } from './values.js';
/** @import { Engine } from './engine.js' */
/** @import { Bytes } from './values.js' */
/**
 * @param {Engine} engine
 * @param {Bytes | undefined} into
 * @param {(at: number, capacity: number) => number} write Returns the size, also if it does not fit.
 * @param {number} [capacity]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export declare function takeSnapshot(engine: Engine, into: Bytes | undefined, write: (at: number, capacity: number) => number, capacity?: number): Uint8Array<ArrayBuffer>;
/**
 * @param {Engine} engine
 * @param {Bytes} given
 * @param {(at: number, size: number) => number} read
 */
export declare function restoreSnapshot(engine: Engine, given: Bytes, read: (at: number, size: number) => number): void;
