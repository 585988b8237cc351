// Keeps a camera where a body's follow camera is.

import { requireNumber, requireOptions } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { DEFAULT_BODY_LAYER } from '../generated/abi.js';
import { listenToBody } from './body-steps.js';
import { CameraMount } from './camera-mount.js';
import { requireBody, requireCamera, requireLook } from './checks.js';
import { changeEffects, defaultEffects } from './effects.js';
import { LastStep } from './last-step.js';
import { Steering } from './third-person-steering.js';

/** @import { Object3D } from 'three' */
/** @import { Body, Vec3, World } from '../core/index.js' */
/** @import { Look } from './camera-mount.js' */
/** @import { Effects } from './effects.js' */

/**
 * @typedef {object} ThirdPersonOptions
 * @property {Body} body The camera's numbers are in its tuning.
 * @property {Object3D} camera A camera, or an object that carries one.
 * @property {Look} [look] `body.input` by default. A change to it turns the camera, and it is set to
 *   the camera's heading and pitch after each step.
 * @property {number} [targets] Bits: the layers that it can lock on to. None by default.
 * @property {number} [collidesWith] Bits; by default all but the layer that bodies start on.
 * @property {Partial<Effects>} [effects] Only `fovKick` shows.
 */

const OPTIONS = ['body', 'camera', 'look', 'targets', 'collidesWith', 'effects'];

/** Of the camera's radius: what the near plane may fill. The rest lets a blend shave a corner. */
const NEAR_PLANE_SHARE = 0.9;

export class ThirdPersonView {
  #world;
  #body;
  #collidesWith;
  #effects;
  #mount;
  #steering;
  #lastStep;
  #shot;
  #alpha = 1;
  /** @type {(() => void) | null} */
  #stopListening;

  /**
   * @param {World} world
   * @param {ThirdPersonOptions} options
   * @param {Pick<World, 'listen'>} [steps] Where it hears of the world's steps.
   */
  constructor(world, options, steps = world) {
    requireWorld(world);
    requireOptions('createThirdPersonView', options, OPTIONS);
    const { body, camera, targets, collidesWith = ~DEFAULT_BODY_LAYER, effects = {} } = options;
    requireBody(world, body);
    requireCamera(camera);
    const { look = body.input } = options;
    requireLook('look', look);
    this.#effects = changeEffects(defaultEffects(), effects);

    const { yaw, pitch } = look;
    /** @readonly */
    this.follow = world.addCamera({ body, yaw, pitch, targets, collidesWith });
    this.#world = world;
    this.#body = body;
    this.#collidesWith = collidesWith;
    this.#mount = new CameraMount(camera);
    this.#steering = new Steering(body, this.follow, look);
    this.#lastStep = new LastStep(body, this.follow);
    this.#shot = this.#lastStep.at(1).shot;
    this.#stopListening = listenToBody(steps, body, {
      beforeFrame: (dt, lag) => this.#steering.beforeFrame(dt, lag),
      begin: (dt) => {
        this.#lastStep.begin();
        this.#steering.beforeStep(dt);
      },
      skip: () => this.#lastStep.skip(),
      finish: (dt) => {
        this.#lastStep.finish(dt);
        this.#steering.afterStep();
      },
      draw: (alpha) => {
        this.#alpha = alpha;
        this.redraw();
      },
    });
    this.redraw();
  }

  /** For the body's figure, as last drawn: 1, and down to 0 as the camera comes close. */
  get opacity() {
    return this.#shot.opacity;
  }

  /** @returns {Vec3 | null} Where the target is, as last drawn. */
  get targetPoint() {
    const { target, targetPoint } = this.#shot;
    return target && { x: targetPoint.x, y: targetPoint.y, z: targetPoint.z };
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

  /** Lets go of the target; or takes the best one; or, with none to take, swings behind the body. */
  toggleLock() {
    if (this.follow.target) this.follow.release();
    else if (!this.follow.lockOn()) this.#steering.recenter();
  }

  /**
   * Turns the camera to this heading, and to the pitch it rests at, by the next step or teleport.
   * @param {number} yaw
   */
  face(yaw) {
    this.#steering.face(requireNumber('yaw', yaw));
  }

  /** Places the camera now. Every step does so too; this is for a change made after the step. */
  redraw() {
    if (!this.#stopListening) throw new TypeError('this view has been disposed');
    if (this.#body.isRemoved) return;

    const { cameraRadius, radius } = this.#body.tuning;
    const room = NEAR_PLANE_SHARE * Math.min(cameraRadius, radius);
    let moment = this.#lastStep.at(this.#alpha);
    // Both ends of a step are in the open, but a pillar may stand between them.
    if (this.#alpha < 1 && this.#isBlocked(moment.shot.position, room))
      moment = this.#lastStep.at(1);
    this.#shot = moment.shot;
    this.#mount.place(moment.shot.position, moment.shot);
    this.#mount.setLens(moment.fovKick * this.#effects.fovKick, room);
  }

  /** Lets go of the camera where it is, gives it back its own lens, and removes `follow`. */
  dispose() {
    if (!this.#stopListening) return;
    this.#stopListening();
    this.#stopListening = null;
    this.#mount.setLens(0);
    if (!this.#body.isRemoved) this.#steering.setLocked(false);
    if (!this.follow.isRemoved) this.follow.remove();
  }

  /**
   * @param {Vec3} position
   * @param {number} radius
   */
  #isBlocked(position, radius) {
    const body = this.#body;
    const mask = (this.#collidesWith & body.collidesWith) >>> 0;
    return this.#world.overlapSphere({ position, radius, mask, ignore: body }).length > 0;
  }
}

/**
 * Gives a body a follow camera, and moves a three.js camera with it whenever the world steps or draws.
 * @param {World} world
 * @param {ThirdPersonOptions} options
 */
export function createThirdPersonView(world, options) {
  return new ThirdPersonView(world, options);
}
