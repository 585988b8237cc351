// Argument checks that the view and the player share.

import { Body } from '../core/body.js';
import { requireNumber, wrongType } from '../core/checks.js';

/** @param {unknown} body */
export function requireBody(body) {
  if (!(body instanceof Body)) throw wrongType('body', 'the result of world.addBody()', body);
  if (body.isRemoved) throw new TypeError('body has been removed');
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
