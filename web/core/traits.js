// How a solid or a volume acts on bodies, beyond its shape.
import * as abi from '../generated/abi.js';
import { requireBoolean, requireNumber, requireOptions } from './checks.js';
import { readVec3, writeVec3 } from './values.js';

/** @import { Vec3 } from './values.js' */

/**
 * @typedef {object} SolidTraits
 * @property {number} friction Multiplies grip and braking on it: 0.1 is ice.
 * @property {number} bounceHeight It throws up what stands on it this high.
 * @property {Vec3} conveyor The velocity of its surface, before its rotation.
 * @property {boolean} oneWay It blocks only from above, with its faces that are wound to face up.
 * @property {boolean} climbable
 */

/**
 * @typedef {object} VolumeTraits
 * @property {boolean} water
 * @property {Vec3} wind The velocity of the air or water in it, before its rotation.
 * @property {number} windStrength The acceleration toward that velocity.
 */

/** @typedef {SolidTraits & VolumeTraits} Traits */

/** @type {[name: keyof Traits, offset: number, count: number, min?: number][]} A flag has no numbers. */
const ROWS = [
  ['friction', abi.TRAITS_AT_FRICTION, 1, abi.MIN_FRICTION],
  ['bounceHeight', abi.TRAITS_AT_BOUNCE_HEIGHT, 1],
  ['climbable', abi.TRAITS_AT_CLIMBABLE, 0],
  ['conveyor', abi.TRAITS_AT_CONVEYOR, 3],
  ['oneWay', abi.TRAITS_AT_ONE_WAY, 0],
  ['water', abi.TRAITS_AT_WATER, 0],
  ['wind', abi.TRAITS_AT_WIND, 3],
  ['windStrength', abi.TRAITS_AT_WIND_STRENGTH, 1],
];
export const TRAIT_NAMES = ROWS.map(([name]) => name);

/**
 * @param {DataView} view
 * @param {number} traitsAt
 */
export function readTraits(view, traitsAt) {
  const entries = ROWS.map(([name, offset, count]) => {
    const at = traitsAt + offset;
    if (count === 0) return [name, view.getUint8(at) > 0];
    return [name, count === 1 ? view.getFloat64(at, true) : Object.freeze(readVec3(view, at))];
  });
  return /** @type {Readonly<Traits>} */ (Object.freeze(Object.fromEntries(entries)));
}

/**
 * Checks `base` with `changes` applied, and lays it out for C.
 * @param {import('./engine.js').Engine} engine
 * @param {string} kind
 * @param {Readonly<Traits>} base
 * @param {Partial<Traits>} changes
 */
export function writeTraits({ view, argument }, kind, base, changes) {
  const known =
    kind === 'volume' ? TRAIT_NAMES.slice(5) : TRAIT_NAMES.slice(0, kind === 'heightfield' ? 3 : 5);
  requireOptions(`traits of a ${kind}`, changes, known);

  /** @type {any} */
  const traits = { ...base, ...changes };
  for (const [name, offset, count, min = 0] of ROWS) {
    const [at, label, value] = [argument + offset, `traits.${name}`, traits[name]];
    if (count === 0) view.setUint8(at, Number(requireBoolean(label, value)));
    else if (count === 1)
      view.setFloat64(at, requireNumber(label, value, min, abi.MAX_TRAIT), true);
    else writeVec3(view, at, label, value, abi.MAX_TRAIT);
  }
}
