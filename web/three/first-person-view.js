// Keeps a camera at a body's eye.

import { requireBoolean, requireOptions } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { listenToBody } from './body-steps.js';
import { CameraMount } from './camera-mount.js';
import { requireBody, requireCamera, requireLook } from './checks.js';
import { changeEffects, defaultEffects } from './effects.js';
import { LastStep } from './last-step.js';

/** @import { Object3D } from 'three' */
/** @import { Body, World } from '../core/index.js' */
/** @import { Look } from './camera-mount.js' */
/** @import { Effects } from './effects.js' */

/**
 * @typedef {object} ViewOptions
 * @property {Body} body
 * @property {Object3D} camera A camera, or an object that carries one.
 * @property {Look | null} [look] Read every frame; `body.input` by default. With null, the game
 *   turns the camera itself.
 * @property {boolean} [turnWithGround] Adds `body.turned` to `look.yaw` after each step.
 * @property {Partial<Effects>} [effects]
 */

const OPTIONS = ['body', 'camera', 'look', 'turnWithGround', 'effects'];

export class FirstPersonView {
  #body;
  #look;
  #turnsWithGround;
  #effects;
  #mount;
  #lastStep;
  #alpha = 1;
  /** @type {(() => void) | null} */
  #stopListening;

  /**
   * @param {World} world
   * @param {ViewOptions} options
   * @param {Pick<World, 'listen'>} [steps] Where it hears of the world's steps.
   */
  constructor(world, options, steps = world) {
    requireWorld(world);
    requireOptions('createFirstPersonView', options, OPTIONS);
    const { body, camera, turnWithGround = false, effects = {} } = options;
    requireBody(world, body);
    requireCamera(camera);
    const { look = body.input } = options;
    if (look !== null) requireLook('look', look);
    this.#turnsWithGround = requireBoolean('turnWithGround', turnWithGround);
    if (turnWithGround && look === null)
      throw new TypeError('turnWithGround needs a look, got null');

    this.#effects = changeEffects(defaultEffects(), effects);
    this.#body = body;
    this.#look = look;
    this.#mount = new CameraMount(camera);
    this.#lastStep = new LastStep(body);
    this.#stopListening = listenToBody(steps, body, {
      begin: () => this.#lastStep.begin(),
      skip: () => this.#lastStep.skip(),
      finish: (dt) => {
        this.#lastStep.finish(dt);
        if (turnWithGround && look) look.yaw += body.turned;
      },
      draw: (alpha) => {
        this.#alpha = alpha;
        this.redraw();
      },
    });
    this.redraw();
  }

  /** Frozen. */
  get effects() {
    return this.#effects;
  }

  /**
   * Changes the given scales and keeps the rest.
   * @param {Partial<Effects>} changes
   */
  setEffects(changes) {
    this.#effects = changeEffects(this.#effects, changes);
  }

  /** Places the camera now. Every step does so too; this is for a change made after the step. */
  redraw() {
    if (!this.#stopListening) throw new TypeError('this view has been disposed');
    if (this.#body.isRemoved) return;

    const moment = this.#lastStep.at(this.#alpha);
    const scale = this.#effects;
    moment.eye.y +=
      moment.headBob * scale.headBob -
      moment.landingCameraDip * scale.landingCameraDip -
      moment.slideCameraDip * scale.slideCameraDip;
    // Only the ground's part of the look is blended: the mouse would lag behind the hand.
    const look = this.#look;
    const turnLeft = this.#turnsWithGround ? moment.turnLeft : 0;
    this.#mount.place(moment.eye, look && { yaw: look.yaw - turnLeft, pitch: look.pitch });
    this.#mount.setLens(moment.fovKick * scale.fovKick);
  }

  /** Lets go of the camera where it is, and takes the kick out of its field of view. */
  dispose() {
    this.#stopListening?.();
    this.#stopListening = null;
    this.#mount.setLens(0);
  }
}

/**
 * Moves a camera with a body whenever the world steps or draws.
 * @param {World} world
 * @param {ViewOptions} options
 */
export function createFirstPersonView(world, options) {
  return new FirstPersonView(world, options);
}
