// The input and output of many bodies at once, through the caller's arrays.
import * as abi from '../generated/abi.js';
import { requireNumber, requireOptions } from './checks.js';
import { requireList } from './values.js';

/** @import { Body } from './body.js' */
/** @import { BodyInput } from './body-input.js' */
/** @import { Registry } from './registry.js' */

/**
 * One value a body for each name given. A button is 0 or 1.
 * @typedef {{[name in keyof BodyInput]?: ArrayLike<number>}} CrowdInput
 */

/**
 * Arrays to fill: three values a body for a vector, and one for the rest. `state` is an index
 * into `states`, and a boolean is 0 or 1.
 * @typedef {{[name in keyof typeof OUTPUTS]?: {length: number, [index: number]: number}}} CrowdOutput
 */

/** The name of each state, by its number in `readBodies`. */
export const states = Object.freeze(abi.STATES);

const INPUT_NAMES = abi.INPUT_FIELDS.map(({ name }) => name);

/** Each is its offset, and how many doubles it has; 0 for a byte. */
const OUTPUTS = {
  feet: [abi.BODY_OUTPUT_AT_FEET, 3],
  eye: [abi.BODY_OUTPUT_AT_EYE, 3],
  velocity: [abi.BODY_OUTPUT_AT_VELOCITY, 3],
  groundNormal: [abi.BODY_OUTPUT_AT_GROUND_NORMAL, 3],
  height: [abi.BODY_OUTPUT_AT_HEIGHT, 1],
  facing: [abi.BODY_OUTPUT_AT_FACING, 1],
  turned: [abi.BODY_OUTPUT_AT_TURNED, 1],
  state: [abi.BODY_OUTPUT_AT_STATE, 0],
  isGrounded: [abi.BODY_OUTPUT_AT_IS_GROUNDED, 0],
};

/**
 * @param {string} name
 * @param {ArrayLike<number>} values
 * @param {number} length
 */
function requireLength(name, values, length) {
  requireList(name, values);
  if (values.length < length) {
    throw new RangeError(`${name}.length must be at least ${length}, got ${values.length}`);
  }
}

/**
 * @param {Registry} registry
 * @param {readonly Body[]} bodies
 * @param {CrowdInput} inputs
 */
export function setInputs(registry, bodies, inputs) {
  void registry.world;
  const claims = registry.claimsOf(bodies);
  requireOptions('setInputs', inputs, INPUT_NAMES);
  const columns = abi.INPUT_FIELDS.flatMap((field) => {
    const values = inputs[/** @type {keyof BodyInput} */ (field.name)];
    return values === undefined ? [] : { field, values };
  });

  // All are checked before any is written, so that bad input changes nothing.
  for (const { field, values } of columns) {
    const { name, min = 0, max = 1 } = field;
    const isButton = field.min === undefined;
    requireLength(name, values, claims.length);
    for (let i = 0; i < claims.length; i++) {
      const value = values[i];
      if (
        isButton
          ? value === 0 || value === 1
          : typeof value === 'number' && value >= min && value <= max
      )
        continue;
      requireNumber(`${name}[${i}]`, value, min, max);
      throw new RangeError(`${name}[${i}] must be 0 or 1, got ${value}`);
    }
  }

  const { view } = registry.engine;
  for (const { field, values } of columns) {
    for (let i = 0; i < claims.length; i++) {
      const at = claims[i].inputAt + field.offset;
      if (field.min === undefined) view.setUint8(at, values[i]);
      else view.setFloat64(at, values[i], true);
    }
  }
}

/**
 * @param {Registry} registry
 * @param {readonly Body[]} bodies
 * @param {CrowdOutput} outputs
 */
export function readBodies(registry, bodies, outputs) {
  void registry.world;
  const claims = registry.claimsOf(bodies);
  requireOptions('readBodies', outputs, Object.keys(OUTPUTS));
  const columns = Object.entries(OUTPUTS).flatMap(([name, [offset, doubles]]) => {
    const values = outputs[/** @type {keyof CrowdOutput} */ (name)];
    if (values === undefined) return [];
    requireLength(name, values, claims.length * (doubles || 1));
    return { values, offset, doubles };
  });

  const { view } = registry.engine;
  for (const { values, offset, doubles } of columns) {
    for (let i = 0; i < claims.length; i++) {
      const at = claims[i].outputAt + offset;
      if (doubles === 0) values[i] = view.getUint8(at);
      for (let j = 0; j < doubles; j++) values[doubles * i + j] = view.getFloat64(at + 8 * j, true);
    }
  }
}
