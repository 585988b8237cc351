import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { describe, requireNumber, requireOptions } from './checks.js';
import { readVec3, requireBits } from './values.js';

/** @import { Body } from './body.js' */
/** @import { Registry } from './registry.js' */

/**
 * @typedef {object} CameraOptions
 * @property {Body} body The one to follow. The camera's numbers are in its tuning.
 * @property {number} [yaw] Radians; the body's `facing` by default.
 * @property {number} [pitch] Radians; a little down by default.
 * @property {number} [collidesWith] Bits; by default all but the layer that bodies start on.
 * @property {number} [targets] Bits: the layers that it can lock on to. None by default.
 */

export const DEFAULT_PITCH = -0.3;

/**
 * @param {string} name
 * @param {number} angle
 */
const requireAngle = (name, angle) => requireNumber(name, angle, -abi.MAX_ANGLE, abi.MAX_ANGLE);

/** A follow camera on a spring arm. It moves after each step of its body. */
export class Camera {
  #claim;
  #output;

  /**
   * @param {Registry} registry
   * @param {CameraOptions} options
   */
  constructor(registry, options) {
    requireOptions('addCamera', options, ['body', 'yaw', 'pitch', 'collidesWith', 'targets']);
    const { engine, world, id } = (this.#claim = registry.claimOf('body', 'body', options.body));
    const { yaw = options.body.facing, pitch = DEFAULT_PITCH } = options;
    const { collidesWith = ~abi.DEFAULT_BODY_LAYER, targets = 0 } = options;
    const { view, argument: def, c } = engine;
    if (c[fn.sf_camera_get_output](world, id)) throw new TypeError('body already has a camera');

    view.setFloat64(def + abi.CAMERA_DEF_AT_YAW, requireAngle('yaw', yaw), true);
    view.setFloat64(def + abi.CAMERA_DEF_AT_PITCH, requireAngle('pitch', pitch), true);
    view.setUint32(
      def + abi.CAMERA_DEF_AT_COLLIDES_WITH,
      requireBits('collidesWith', collidesWith),
      true,
    );
    view.setUint32(def + abi.CAMERA_DEF_AT_TARGETS, requireBits('targets', targets), true);
    engine.check('addCamera', c[fn.sf_camera_create](world, id, def));
    this.#output = c[fn.sf_camera_get_output](world, id);
  }

  /**
   * The player's hand. While it is targeting, only the pitch counts.
   * @param {number} yaw Radians to add.
   * @param {number} pitch Radians to add.
   */
  turn(yaw, pitch) {
    this.#call(fn.sf_camera_turn, requireAngle('yaw', yaw), requireAngle('pitch', pitch));
  }

  /**
   * Locks on to the best target in sight or, given a side, to the next one there.
   * @param {'left' | 'right'} [side]
   * @returns The target that it then has, or null.
   */
  lockOn(side) {
    const lock =
      side === 'left' ? abi.LOCK_LEFT : side === 'right' ? abi.LOCK_RIGHT : abi.LOCK_BEST;
    if (lock === abi.LOCK_BEST && side !== undefined) {
      throw new RangeError(`side must be "left" or "right", got ${describe(side)}`);
    }
    this.#call(fn.sf_camera_lock, lock);
    return this.target;
  }

  release() {
    this.#call(fn.sf_camera_lock, abi.LOCK_RELEASE);
  }

  /** True once it or its body is removed. */
  get isRemoved() {
    return !this.#output || !this.#claim.isLive;
  }

  remove() {
    this.#call(fn.sf_camera_destroy);
    this.#output = 0;
  }

  get position() {
    return readVec3(this.#view, this.#output + abi.CAMERA_OUTPUT_AT_POSITION);
  }

  /** Of the way it looks. Never wrapped, so it is safe to interpolate. */
  get yaw() {
    return this.#readNumber(abi.CAMERA_OUTPUT_AT_YAW);
  }

  get pitch() {
    return this.#readNumber(abi.CAMERA_OUTPUT_AT_PITCH);
  }

  /** The yaw to give the body's input: the camera's own, or toward the target. */
  get heading() {
    return this.#readNumber(abi.CAMERA_OUTPUT_AT_HEADING);
  }

  /** For the body's figure: 1, and down to 0 as the camera comes close. */
  get opacity() {
    return this.#readNumber(abi.CAMERA_OUTPUT_AT_OPACITY);
  }

  get state() {
    return abi.CAMERA_STATES[this.#view.getUint8(this.#output + abi.CAMERA_OUTPUT_AT_STATE)];
  }

  /** The solid, volume or body that it is locked on to, or null. */
  get target() {
    void this.#view;
    const { registry } = this.#claim;
    return (
      registry.solidAt(this.#output + abi.CAMERA_OUTPUT_AT_TARGET_SOLID) ??
      registry.bodyAt(this.#output + abi.CAMERA_OUTPUT_AT_TARGET_BODY)
    );
  }

  /** Where that is, or null. */
  get targetPoint() {
    return this.target && readVec3(this.#view, this.#output + abi.CAMERA_OUTPUT_AT_TARGET_POINT);
  }

  get #view() {
    if (this.isRemoved) throw new TypeError('this camera has been removed');
    return this.#claim.view;
  }

  /** @param {number} offset */
  #readNumber(offset) {
    return this.#view.getFloat64(this.#output + offset, true);
  }

  /**
   * @param {number} cFunction
   * @param {number[]} args
   */
  #call(cFunction, ...args) {
    void this.#view;
    const { engine, world, id } = this.#claim;
    engine.check('camera', engine.c[cFunction](world, id, ...args));
  }
}
