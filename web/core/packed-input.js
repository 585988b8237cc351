// A body's input in seven bytes. Unpacking only multiplies and divides, which all engines round alike.
import { INPUT_FIELDS } from '../generated/abi.js';
import { requireNumber } from './checks.js';
import { bytesFor, requireBytes } from './values.js';

/** @import { BodyInput } from './body-input.js' */
/** @import { Bytes } from './values.js' */

/** @typedef {Omit<BodyInput, 'speedScale'>} PackedInput The speed scale is a rule, not a player's choice. */

const SIZE = 7;
const AXIS_STEPS = 127;
const ANGLE_STEP = Math.PI / 32768;
const BUTTONS = /** @type {(keyof PackedInput)[]} */ (
  INPUT_FIELDS.flatMap(({ name, min }) => (min === undefined ? name : []))
);

/**
 * @param {PackedInput} input Such as a body's.
 * @param {Uint8Array} [into] Written from its start, in place of a new array.
 */
export function packInput(input, into) {
  /** @type {(name: keyof PackedInput, step: number, limit?: number) => number} */
  const steps = (name, step, limit = Infinity) =>
    Math.round(requireNumber(`input.${name}`, input?.[name], -limit, limit) / step);
  const [yaw, pitch] = [steps('yaw', ANGLE_STEP), steps('pitch', ANGLE_STEP)];
  const buttons = BUTTONS.reduce((bits, name, i) => bits | (+input[name] << i), 0);
  const axes = [steps('forward', 1 / AXIS_STEPS, 1), steps('right', 1 / AXIS_STEPS, 1)];

  const bytes = bytesFor(into, SIZE);
  bytes.set([...axes, yaw, yaw >> 8, pitch, pitch >> 8, buttons]);
  return bytes;
}

/**
 * Any seven bytes give a valid input, so a server need check no more than that this does not throw.
 * @template {object} T
 * @param {Bytes} given
 * @param {T} [target] Such as a body's input.
 * @returns {T & PackedInput}
 */
export function unpackInput(given, target = /** @type {T} */ ({})) {
  const bytes = requireBytes('bytes', given);
  requireNumber('bytes.length', bytes.length, SIZE, SIZE);
  /** @type {(at: number) => number} */
  const signed = (at) => (bytes[at] << 24) >> 24;

  const input = /** @type {any} */ (target);
  input.forward = Math.max(signed(0) / AXIS_STEPS, -1);
  input.right = Math.max(signed(1) / AXIS_STEPS, -1);
  input.yaw = (bytes[2] + 256 * signed(3)) * ANGLE_STEP;
  input.pitch = (bytes[4] + 256 * signed(5)) * ANGLE_STEP;
  BUTTONS.forEach((name, i) => (input[name] = (bytes[6] >> i) % 2 > 0));
  return input;
}
