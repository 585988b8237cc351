// Small values on their way into and out of the module's memory, checked on the way in.
import { MAX_COORDINATE } from '../generated/abi.js';
import { requireNumber, wrongType } from './checks.js';

/** @typedef {{x: number, y: number, z: number}} Vec3 */
/** @typedef {{x: number, y: number, z: number, w: number}} Quat */

/**
 * @param {DataView} view
 * @param {number} at
 * @returns {Vec3}
 */
export function readVec3(view, at) {
  return {
    x: view.getFloat64(at, true),
    y: view.getFloat64(at + 8, true),
    z: view.getFloat64(at + 16, true),
  };
}

/**
 * @param {DataView} view
 * @param {number} at
 * @param {string} name
 * @param {Vec3} value
 * @param {number} [max] Of each part.
 * @param {number} [min]
 */
export function writeVec3(view, at, name, value, max = MAX_COORDINATE, min = -max) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw wrongType(name, 'an object with x, y and z', value);
  }
  writePart(view, at, name, 'x', value.x, min, max);
  writePart(view, at + 8, name, 'y', value.y, min, max);
  writePart(view, at + 16, name, 'z', value.z, min, max);
}

/**
 * @param {DataView} view
 * @param {number} at
 * @param {string} name
 * @param {string} part
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function writePart(view, at, name, part, value, min, max) {
  // The full name is put together only for an error: rays come through here by the million.
  if (!(Number.isFinite(value) && value >= min && value <= max)) {
    requireNumber(`${name}.${part}`, value, min, max);
  }
  view.setFloat64(at, value, true);
}

export const ORIGIN = Object.freeze({ x: 0, y: 0, z: 0 });
export const NO_ROTATION = Object.freeze({ x: 0, y: 0, z: 0, w: 1 });

/** A quaternion with less length than this has no direction left to normalise. */
const MIN_QUAT_LENGTH = 1e-9;

/**
 * @param {DataView} view
 * @param {number} at
 * @param {string} name
 * @param {Quat} value
 */
export function writeQuat(view, at, name, value) {
  if (value?.w === undefined) throw wrongType(name, 'a quaternion with x, y, z and w', value);
  writeVec3(view, at, name, value);
  writePart(view, at + 24, name, 'w', value.w, -MAX_COORDINATE, MAX_COORDINATE);
  const length = Math.sqrt(value.x ** 2 + value.y ** 2 + value.z ** 2 + value.w ** 2);
  if (length < MIN_QUAT_LENGTH) {
    throw new RangeError(`${name} must be a quaternion of length 1, got length ${length}`);
  }
}

/**
 * Takes what JavaScript's bit operators give, negative numbers included.
 * @param {string} name
 * @param {unknown} value
 */
export function requireBits(name, value) {
  return requireInteger(name, value, -(2 ** 31), 2 ** 32 - 1) >>> 0;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 */
export function requireInteger(name, value, min, max) {
  const number = requireNumber(name, value, min, max);
  if (Number.isInteger(number)) return number;
  throw new RangeError(`${name} must be a whole number, got ${number}`);
}

/**
 * @param {string} name
 * @param {ArrayLike<unknown>} list
 */
export function requireList(name, list) {
  if (typeof list !== 'object' || typeof list?.length !== 'number') {
    throw wrongType(name, 'an array or typed array of numbers', list);
  }
}

/** @typedef {ArrayBuffer | ArrayBufferView} Bytes */

/**
 * Takes bytes as sockets and files give them. The result shares their memory.
 * @param {string} name
 * @param {Bytes} value
 */
export function requireBytes(name, value) {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (/** @type {any} */ (value)?.byteLength >= 0) return new Uint8Array(value);
  throw wrongType(name, 'a Uint8Array or an ArrayBuffer', value);
}

/**
 * The first `size` bytes of the caller's buffer, or else new ones.
 * @param {Bytes | undefined} into
 * @param {number} size
 */
export function bytesFor(into, size) {
  if (into === undefined) return new Uint8Array(size);
  const bytes = requireBytes('into', into);
  requireNumber('into.byteLength', bytes.length, size);
  return /** @type {Uint8Array<ArrayBuffer>} */ (bytes.subarray(0, size));
}
