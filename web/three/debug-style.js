// What the parts of the debug view have in common.

import { BufferAttribute, DynamicDrawUsage } from 'three';

/** @import { Object3D } from 'three' */

/** A material's options for showing through the level, whatever its fog and exposure. */
export const X_RAY = {
  transparent: true,
  depthTest: false,
  depthWrite: false,
  fog: false,
  toneMapped: false,
};

/** Later than a game's own transparent objects are likely to be. */
const FIRST_RENDER_ORDER = 1000;

/**
 * @template {Object3D} T
 * @param {T} object
 * @param {number} order Higher covers lower.
 */
export function asOverlay(object, order) {
  object.renderOrder = FIRST_RENDER_ORDER + order;
  // Its bounds would go stale with every frame.
  object.frustumCulled = false;
  // The game's picking must not find it.
  object.raycast = () => {};
  return object;
}

/** @param {number} count Of vertices, each with three numbers. */
export function changingAttribute(count) {
  return new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
}
