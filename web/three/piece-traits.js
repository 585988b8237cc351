// The traits of a piece. Their velocities are in the world's space until the piece is added.

import { Vector3 } from 'three';
import { requireNumber, requireOptions } from '../core/checks.js';
import { TRAIT_NAMES } from '../core/traits.js';
import { nameOf } from './checks.js';
import { numberOf } from './marks.js';
import { Pose } from './pose.js';

/** @import { Matrix4, Object3D, Quaternion } from 'three' */
/** @typedef {Partial<import('../core/traits.js').Traits>} Traits */

const OF_VOLUMES = ['water', 'wind', 'windStrength'];

/** @param {string} name */
const isOfVolumes = (name) => OF_VOLUMES.includes(name);

/** @param {Traits} traits */
export const needsVolume = ({ water, wind }) => Boolean(water || wind);

/**
 * Blender and glTF disagree on Y and Z, so a mark aims along the object's X or else straight up.
 * @param {Object3D} object
 * @param {Matrix4} matrix Its world matrix.
 * @param {import('./marks.js').Marks} marks
 * @returns {Traits}
 */
export function traitsOfMarks(object, matrix, marks) {
  const { ice, conveyor, trampoline, oneWay, climbable, water, geyser, wind } = marks;
  const { rotation } = new Pose().setFromMatrix(matrix);
  const alongX = (speed = 0) => new Vector3(speed, 0, 0).applyQuaternion(rotation);

  /** @type {Traits} */
  const traits = { friction: ice, bounceHeight: trampoline, oneWay, climbable, water };
  if (conveyor !== undefined) traits.conveyor = alongX(conveyor);
  if (wind !== undefined || geyser !== undefined) {
    traits.wind = alongX(wind).add({ x: 0, y: geyser ?? 0, z: 0 });
    traits.windStrength = numberOf(object, 'windStrength', 0);
  }
  return pick(traits, (_, value) => value !== undefined);
}

/**
 * @param {Traits} traits With velocities in the object's own space.
 * @param {Matrix4} matrix Its world matrix.
 */
export function traitsOfOption(traits, matrix) {
  requireOptions('traits', traits, TRAIT_NAMES);
  return turnTraits(traits, new Pose().setFromMatrix(matrix).rotation);
}

/**
 * An object's own traits, on top of those from above it that suit a solid, or a volume.
 * @param {Object3D} object
 * @param {{own: Traits, inherited: Traits, isVolume: boolean}} sources
 */
export function combineTraits(object, { own, inherited, isVolume }) {
  const misfit = isVolume && Object.keys(own).find((name) => !isOfVolumes(name));
  if (misfit) {
    throw new RangeError(
      `${nameOf(object)} is a trigger, water or wind, or is under one, so it cannot have ` +
        `${misfit}, which is for solids`,
    );
  }
  return { ...pick(inherited, (name) => isOfVolumes(name) === isVolume), ...own };
}

/**
 * @param {Traits} traits
 * @param {Quaternion} rotation
 */
export function turnTraits(traits, rotation) {
  const turned = { ...traits };
  for (const name of /** @type {const} */ (['conveyor', 'wind'])) {
    if (!(name in traits)) continue;
    const [x, y, z] = /** @type {const} */ (['x', 'y', 'z']).map((axis) =>
      requireNumber(`traits.${name}.${axis}`, traits[name]?.[axis]),
    );
    turned[name] = new Vector3(x, y, z).applyQuaternion(rotation);
  }
  return turned;
}

/**
 * @param {Traits} traits
 * @param {(name: string, value: unknown) => boolean} isKept
 * @returns {Traits}
 */
function pick(traits, isKept) {
  return Object.fromEntries(Object.entries(traits).filter((entry) => isKept(...entry)));
}
