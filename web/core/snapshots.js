// Snapshots on their way out of and into the module's memory.
import { BODY_SNAPSHOT_SIZE } from '../generated/abi.js';
import { bytesFor, requireBytes } from './values.js';

/** @import { Engine } from './engine.js' */
/** @import { Bytes } from './values.js' */

/**
 * @param {Engine} engine
 * @param {Bytes | undefined} into
 * @param {(at: number, capacity: number) => number} write Returns the size, also if it does not fit.
 * @param {number} [capacity]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function takeSnapshot(engine, into, write, capacity = BODY_SNAPSHOT_SIZE) {
  return engine.borrow('snapshot', capacity, (at) => {
    const size = write(at, capacity);
    if (size > capacity) return takeSnapshot(engine, into, write, size);
    const bytes = bytesFor(into, size);
    bytes.set(engine.bytes.subarray(at, at + size));
    return bytes;
  });
}

/**
 * @param {Engine} engine
 * @param {Bytes} given
 * @param {(at: number, size: number) => number} read
 */
export function restoreSnapshot(engine, given, read) {
  const bytes = requireBytes('bytes', given);
  engine.borrow('restore', bytes.length, (at) => {
    engine.bytes.set(bytes, at);
    engine.check('restore', read(at, bytes.length));
  });
}
