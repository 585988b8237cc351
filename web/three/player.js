// A body, the devices that move it and the camera that follows it, tied together.

import { requireBoolean, requireFunction, requireNumber, requireOptions } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { createInput } from '../input/index.js';
import { lookOf } from './camera-mount.js';
import { requireBody, requireCamera, requireLook } from './checks.js';
import { changeEffects, defaultEffects } from './effects.js';
import { createFirstPersonView, isStepped } from './first-person-view.js';
import { feetUnder } from './spawn.js';

/** @import { Object3D } from 'three' */
/** @import { Body, BodyInput, Tuning, Vec3, World } from '../core/index.js' */
/** @import { Input } from '../input/index.js' */
/** @import { Effects } from './effects.js' */

/**
 * What a player needs of its input. The result of `createInput` is one.
 * @typedef {{yaw: number, pitch: number, write(target: BodyInput): void}} PlayerInput
 */

/**
 * @typedef {object} PlayerOptions
 * @property {Object3D} camera A camera, or an object that carries one.
 * @property {HTMLElement} [element] Locks the pointer when clicked; usually the canvas.
 * @property {PlayerInput} [input] In place of `element`. With neither, the game sets `body.input`.
 * @property {Body} [body] An existing body, in place of a new one with `tuning`.
 * @property {Partial<Tuning>} [tuning]
 * @property {Vec3} [feet] A new body starts on the ground under the camera by default.
 * @property {number} [yaw] Radians. By default a given input's or body's, or else the camera's.
 * @property {number} [pitch] Radians, with the same default.
 * @property {boolean} [turnWithGround] Whether a turning solid turns the look; true by default.
 * @property {Partial<Effects>} [effects]
 */

const OPTIONS = [
  'camera',
  'element',
  'input',
  'body',
  'tuning',
  'feet',
  'yaw',
  'pitch',
  'turnWithGround',
  'effects',
];

/** @template {PlayerInput | null} [I=PlayerInput | null] */
export class Player {
  #look;
  /** @type {(() => void)[]} Undoes what the player made, and nothing that it was given. */
  #undo = [];

  /**
   * @param {World} world
   * @param {PlayerOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requirePlayerOptions(world, options);
    const { camera, feet, turnWithGround = true, effects } = options;
    const facing = options.input ?? options.body?.input ?? lookOf(camera);
    const { yaw = facing.yaw, pitch = facing.pitch } = options;

    try {
      /** @readonly */
      this.input = /** @type {I} */ (options.input ?? this.#makeInput(options));
      /** @readonly */
      this.body = options.body ?? this.#makeBody(world, options);
      const { body, input } = this;
      if (feet !== undefined) body.teleport(feet);
      else if (!options.body) body.teleport(feetUnder(world, body, camera));

      const look = (this.#look = Object.assign(input ?? body.input, { yaw, pitch }));
      const stopListening = world.listen({
        beforeStep(_, bodies) {
          if (isStepped(body, bodies)) input?.write(body.input);
        },
      });
      /** @readonly */
      this.view = createFirstPersonView(world, { body, camera, look, turnWithGround, effects });
      this.#undo.push(stopListening, () => this.view.dispose());
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /**
   * Puts the body there afresh, and the camera with it at once.
   * @param {Vec3} feet
   * @param {number} [yaw] If given, the player faces that way and looks level.
   */
  teleport(feet, yaw) {
    if (this.#undo.length === 0) throw new TypeError('this player has been disposed');
    if (yaw !== undefined) requireNumber('yaw', yaw);
    this.body.teleport(feet);
    if (yaw !== undefined) Object.assign(this.#look, { yaw, pitch: 0 });
    this.view.redraw();
  }

  /** Lets go of the camera, and ends the body and the input unless they were given to it. */
  dispose() {
    for (const undo of this.#undo.splice(0)) undo();
  }

  /** @param {PlayerOptions} options */
  #makeInput({ element }) {
    if (element === undefined) return null;
    const input = createInput({ element });
    this.#undo.push(() => input.dispose());
    return input;
  }

  /**
   * @param {World} world
   * @param {PlayerOptions} options
   */
  #makeBody(world, { tuning }) {
    const body = world.addBody({ tuning });
    this.#undo.push(() => body.isRemoved || body.remove());
    return body;
  }
}

/**
 * Checks early what would otherwise fail only after a given body had been moved.
 * @param {World} world
 * @param {PlayerOptions} options
 */
function requirePlayerOptions(world, options) {
  requireOptions('createPlayer', options, OPTIONS);
  const { camera, element, input, body, tuning, yaw = 0, pitch = 0, effects = {} } = options;
  requireCamera(camera);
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

/**
 * The type of `player.input`, for the options that the player was made with.
 * @template {PlayerOptions} O
 * @typedef {O extends {input: infer I extends PlayerInput} ? I
 *   : O extends {element: HTMLElement} ? Input : PlayerInput | null} InputFor
 */

/**
 * A first-person player. It never steps: it writes input before each step, and draws after it.
 * @template {PlayerOptions} O
 * @param {World} world
 * @param {O & Record<Exclude<keyof O, keyof PlayerOptions>, never>} options
 * @returns {Player<InputFor<O>>}
 */
export function createPlayer(world, options) {
  return new Player(world, options);
}
