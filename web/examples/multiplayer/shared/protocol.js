// What the server and the page say to each other.

/** @import { Vec3 } from 'surefoot' */

/**
 * @typedef {{id: number, tick: number, feet: Vec3, facing: number, isAboard: boolean}} Sighting
 * @typedef {{type: 'welcome', id: number, tick: number}} Welcome
 * @typedef {{type: 'others', clock: number, others: Sighting[]}} Others
 */

/** Ticks a second. */
export const RATE = 60;

/** Ticks between one state or sighting and the next. */
export const SEND_INTERVAL = 3;

const TICK_SIZE = 4;

/** Bytes: a tick and the result of `packInput`. */
export const INPUT_MESSAGE_SIZE = TICK_SIZE + 7;

/**
 * A binary message: an input on the way to the server, and a body's snapshot on the way back.
 * @param {number} tick
 * @param {Uint8Array} payload
 */
export function encode(tick, payload) {
  const message = new Uint8Array(TICK_SIZE + payload.length);
  new DataView(message.buffer).setUint32(0, tick, true);
  message.set(payload, TICK_SIZE);
  return message;
}

/** @param {Uint8Array} message */
export function decode(message) {
  const tick = new DataView(message.buffer, message.byteOffset).getUint32(0, true);
  return { tick, payload: message.subarray(TICK_SIZE) };
}
