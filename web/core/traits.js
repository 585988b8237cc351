// How a solid or a volume acts on bodies, beyond its shape.
import * as abi from '../generated/abi.js';
import { requireBoolean, requireNumber, requireOptions } from './checks.js';
import { ORIGIN, readVec3, writeVec3 } from './values.js';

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

/** @type {[name: keyof Traits, offset: number, value: number | boolean | Vec3, min?: number][]} */
const ROWS = [
  ['friction', abi.TRAITS_AT_FRICTION, 1, abi.MIN_FRICTION],
  ['bounceHeight', abi.TRAITS_AT_BOUNCE_HEIGHT, 0],
  ['climbable', abi.TRAITS_AT_CLIMBABLE, false],
  ['conveyor', abi.TRAITS_AT_CONVEYOR, ORIGIN],
  ['oneWay', abi.TRAITS_AT_ONE_WAY, false],
  ['water', abi.TRAITS_AT_WATER, false],
  ['wind', abi.TRAITS_AT_WIND, ORIGIN],
  ['windStrength', abi.TRAITS_AT_WIND_STRENGTH, abi.DEFAULT_WIND_STRENGTH],
];
const NAMES = ROWS.map(([name]) => name);

export const DEFAULT_TRAITS = /** @type {Readonly<Traits>} */ (
  Object.freeze(Object.fromEntries(ROWS.map(([name, , value]) => [name, value])))
);

/**
 * Checks `base` with `changes` applied, lays it out for C and returns it.
 * @param {import('./engine.js').Engine} engine
 * @param {string} kind
 * @param {Readonly<Traits>} base
 * @param {Partial<Traits>} changes
 * @returns {Readonly<Traits>}
 */
export function writeTraits({ view, argument }, kind, base, changes) {
  const known = kind === 'volume' ? NAMES.slice(5) : NAMES.slice(0, kind === 'heightfield' ? 3 : 5);
  requireOptions(`traits of a ${kind}`, changes, known);

  /** @type {any} */
  const traits = { ...base, ...changes };
  for (const [name, offset, usual, min = 0] of ROWS) {
    const [at, label, value] = [argument + offset, `traits.${name}`, traits[name]];
    if (usual === false) {
      view.setUint8(at, Number(requireBoolean(label, value)));
    } else if (usual === ORIGIN) {
      writeVec3(view, at, label, value, abi.MAX_TRAIT);
      traits[name] = Object.freeze(readVec3(view, at));
    } else {
      view.setFloat64(at, requireNumber(label, value, min, abi.MAX_TRAIT), true);
    }
  }
  return Object.freeze(traits);
}
