// The figure's joints. It faces -Z, and its measures are in metres, for a body of `HEIGHT`.

import { Bone } from 'three';

/**
 * Right, up and forward.
 * @typedef {[number, number, number]} Point
 */

export const HEIGHT = 1.8;
/** To the top of its cap, in a crouch. */
export const CROUCH_HEIGHT = 1.15;

export const HIP_HEIGHT = 0.72;
export const HIP_WIDTH = 0.13;
export const ANKLE_HEIGHT = 0.12;
/** Of each of a limb's two bones. */
export const LEG_BONE = 0.3;
export const ARM_BONE = 0.26;

/** The letter in a limb's names, and which way is outward. */
export const SIDES = /** @type {const} */ ([
  ['L', -1],
  ['R', 1],
]);

/** @type {[name: string, parent: string, offset: Point][]} */
const JOINTS = [
  ['hips', '', [0, HIP_HEIGHT, 0]],
  ['chest', 'hips', [0, 0.08, 0]],
  ['head', 'chest', [0, 0.46, 0]],
  ['eyes', 'head', [0, 0.23, 0.2]],
  ['scarf', 'chest', [0, 0.45, -0.19]],
  ['scarfTip', 'scarf', [0, -0.26, 0]],
  ['canopy', 'chest', [0, 0.7, 0]],
  ...SIDES.flatMap(
    ([side, out]) =>
      /** @type {[string, string, Point][]} */ ([
        [`thigh${side}`, 'hips', [out * HIP_WIDTH, 0, 0]],
        [`shin${side}`, `thigh${side}`, [0, -LEG_BONE, 0]],
        [`foot${side}`, `shin${side}`, [0, -LEG_BONE, 0]],
        [`arm${side}`, 'chest', [out * 0.29, 0.36, 0]],
        [`forearm${side}`, `arm${side}`, [0, -ARM_BONE, 0]],
      ]),
  ),
];

/** Its bones by name, standing straight with the arms down. */
export function createBones() {
  /** @type {Record<string, Bone>} */
  const bones = {};
  for (const [name, parent, [right, up, forward]] of JOINTS) {
    const bone = (bones[name] = Object.assign(new Bone(), { name }));
    bone.position.set(right, up, -forward);
    bones[parent]?.add(bone);
  }
  bones.hips.updateMatrixWorld();
  return bones;
}
