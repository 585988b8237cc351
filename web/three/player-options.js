// What `createPlayer` takes, and its checks.

import {
  requireBoolean,
  requireFunction,
  requireNumber,
  requireOptions,
  wrongType,
} from '../core/checks.js';
import { requireBits } from '../core/values.js';
import { requireBody, requireCamera, requireLook } from './checks.js';
import { changeEffects, defaultEffects } from './effects.js';

/** @import { Object3D } from 'three' */
/** @import { Body, BodyInput, Tuning, Vec3, World } from '../core/index.js' */
/** @import { Effects } from './effects.js' */

/**
 * What a player needs of its input. The result of `createInput` is one.
 * @typedef {{yaw: number, pitch: number, write(target: BodyInput): void}} PlayerInput
 */

/** @typedef {'firstPerson' | 'thirdPerson'} ViewName */

/**
 * @typedef {object} PlayerOptions
 * @property {Object3D} camera A camera, or an object that carries one.
 * @property {ViewName} [view] `'firstPerson'` by default.
 * @property {HTMLElement} [element] Locks the pointer when clicked; usually the canvas.
 * @property {PlayerInput} [input] In place of `element`. With neither, the game sets `body.input`.
 * @property {Body} [body] An existing body, in place of a new one with `tuning`.
 * @property {Partial<Tuning>} [tuning] Changes to the preset that has the view's name.
 * @property {Vec3} [feet] A new body starts on the ground under the camera by default.
 * @property {number} [yaw] Radians. By default a given input's or body's, or else the camera's.
 * @property {number} [pitch] Radians, with the same default; a little down in third person.
 * @property {boolean} [turnWithGround] Whether a turning solid turns a first-person look; true by
 *   default.
 * @property {number} [targets] Bits: the layers that third person can lock on to. None by default.
 * @property {number} [cameraCollidesWith] Bits: the layers that block a third-person camera.
 * @property {Partial<Effects>} [effects]
 */

const OPTIONS = [
  'camera',
  'view',
  'element',
  'input',
  'body',
  'tuning',
  'feet',
  'yaw',
  'pitch',
  'turnWithGround',
  'targets',
  'cameraCollidesWith',
  'effects',
];

/**
 * Checks early what would otherwise fail only after a given body had been moved.
 * @param {World} world
 * @param {PlayerOptions} options
 */
export function requirePlayerOptions(world, options) {
  requireOptions('createPlayer', options, OPTIONS);
  const { camera, element, input, body, tuning, yaw = 0, pitch = 0, effects = {} } = options;
  requireCamera(camera);
  const { view = 'firstPerson', targets = 0, cameraCollidesWith = 0 } = options;
  requireViewName(view);
  requireBits('targets', targets);
  requireBits('cameraCollidesWith', cameraCollidesWith);
  requireNumber('yaw', yaw);
  requireNumber('pitch', pitch, -Math.PI / 2, Math.PI / 2);
  if (options.turnWithGround !== undefined)
    requireBoolean('turnWithGround', options.turnWithGround);
  changeEffects(defaultEffects(), effects);

  if (input !== undefined) {
    if (element !== undefined) throw new TypeError('createPlayer takes element or input, got both');
    requireLook('input', input);
    requireFunction('input.write', input.write);
  }
  if (body !== undefined) {
    if (tuning !== undefined) throw new TypeError('createPlayer takes tuning or body, got both');
    requireBody(world, body);
  }
}

/** @param {unknown} view */
export function requireViewName(view) {
  if (view !== 'firstPerson' && view !== 'thirdPerson')
    throw wrongType('view', '"firstPerson" or "thirdPerson"', view);
}
