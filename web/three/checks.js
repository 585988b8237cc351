// Argument checks that several modules share.

import { Body } from '../core/body.js';
import { requireNumber, wrongType } from '../core/checks.js';

/** @import { Object3D } from 'three' */
/** @import { World } from '../core/index.js' */

/**
 * An object as text for an error message.
 * @param {Object3D} object
 */
export function nameOf(object) {
  const kind = 'isMesh' in object ? 'mesh' : 'object';
  return object.name
    ? `${kind} ${JSON.stringify(object.name)}`
    : `the ${kind} with id ${object.id}`;
}

/** @param {any} value */
export function requireObject3D(value, name = 'object3D') {
  if (value?.isObject3D) return;
  let expected = 'a three.js Object3D';
  if (value?.scene?.isObject3D) expected += ' (pass gltf.scene, not gltf)';
  if (value?.isBufferGeometry) expected += ' (pass new Mesh(geometry))';
  throw wrongType(name, expected, value);
}

/**
 * @param {World} world
 * @param {unknown} body
 */
export function requireBody(world, body) {
  if (!(body instanceof Body)) throw wrongType('body', 'the result of world.addBody()', body);
  if (body.isRemoved) throw new TypeError('body has been removed');
  if (!world.has(body)) throw new TypeError('body must be of this world, got one of another');
}

/** @param {any} camera */
export function requireCamera(camera) {
  if (!camera?.isObject3D) throw wrongType('camera', 'a three.js camera or Object3D', camera);
}

/**
 * @param {string} name
 * @param {any} look
 */
export function requireLook(name, look) {
  if (typeof look !== 'object' || look === null) {
    throw wrongType(name, 'an object with yaw and pitch', look);
  }
  requireNumber(`${name}.yaw`, look.yaw);
  requireNumber(`${name}.pitch`, look.pitch);
}
