// What an object's `matrixWorld` will be at the next render, found without changing the object.

import { Matrix4, Object3D } from 'three';

// three.js composes local matrices only in place, so it is given this to work on instead.
const standIn = /* @__PURE__ */ new Object3D();

/**
 * The result lasts until the next call.
 * @param {Object3D} object
 */
function localMatrix(object) {
  if (!object.matrixAutoUpdate) return object.matrix;
  standIn.position.copy(object.position);
  standIn.quaternion.copy(object.quaternion);
  standIn.scale.copy(object.scale);
  standIn.pivot = object.pivot ?? null;
  standIn.updateMatrix();
  return standIn.matrix;
}

/**
 * @param {Object3D} object
 * @param {Matrix4} parentMatrix The current world matrix of its parent.
 * @param {Matrix4} [target]
 */
export function childWorldMatrix(object, parentMatrix, target = new Matrix4()) {
  if (!object.matrixWorldAutoUpdate) return target.copy(object.matrixWorld);
  return target.multiplyMatrices(parentMatrix, localMatrix(object));
}

/**
 * @param {Object3D} object
 * @param {Matrix4} [target]
 * @returns {Matrix4}
 */
export function currentWorldMatrix(object, target = new Matrix4()) {
  const above = object.parent ? currentWorldMatrix(object.parent, target) : target.identity();
  return childWorldMatrix(object, above, target);
}
