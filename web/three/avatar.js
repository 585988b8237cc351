// Keeps a model at a body's feet, facing and leaning as the body does.

import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { requireOptions, wrongType } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { wrap } from './angles.js';
import { listenToBody } from './body-steps.js';
import { requireBody, requireObject3D } from './checks.js';
import { LastStep } from './last-step.js';

/** @import { Object3D } from 'three' */
/** @import { Body, World } from '../core/index.js' */

/**
 * @typedef {object} AvatarOptions
 * @property {Body} body
 * @property {Object3D} object With its origin between its feet.
 * @property {'-z' | '+z'} [faces] Where the model looks: '-z' by default, and '+z' for most glTF.
 */

/** Radians a second: about turn in an eighth of a second. Only a sudden turn is held to it. */
const MAX_TURN_SPEED = 8 * Math.PI;

const scratchAngles = /* @__PURE__ */ new Euler();
const scratchRotation = /* @__PURE__ */ new Quaternion();

export class Avatar {
  #body;
  #object;
  #isReversed;
  #lastStep;
  /** At both ends of the last step. `lag` is the metres by which it is drawn above the feet. */
  #start = { yaw: 0, forward: 0, right: 0, lag: 0 };
  #end = { ...this.#start };
  /** The body as the last step left it. */
  #feet = new Vector3(NaN);
  #before = { isGrounded: false, height: 0, climbRate: 0 };
  #alpha = 1;
  /** @type {(() => void) | null} */
  #stopListening;

  /**
   * @param {World} world
   * @param {AvatarOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requireOptions('createAvatar', options, ['body', 'object', 'faces']);
    const { body, object, faces = '-z' } = options;
    requireBody(world, body);
    requireObject3D(object, 'object');
    if (faces !== '-z' && faces !== '+z') throw wrongType('faces', '"-z" or "+z"', faces);

    this.#body = body;
    this.#object = object;
    this.#isReversed = faces === '+z';
    this.#lastStep = new LastStep(body);
    this.#stopListening = listenToBody(world, body, {
      begin: () => this.#begin(),
      skip: () => this.#skip(),
      finish: (dt) => this.#finish(dt),
      draw: (alpha) => {
        this.#alpha = alpha;
        this.redraw();
      },
    });
    this.redraw();
  }

  /** Places the object now. Every step does so too; this is for a change made after the step. */
  redraw() {
    if (!this.#stopListening) throw new TypeError('this avatar has been disposed');
    if (this.#body.isRemoved) return;
    this.#cutIfTeleported();

    const { position, quaternion, parent } = this.#object;
    position.copy(this.#lastStep.at(this.#alpha).feet).y += this.#between('lag');
    // Turned about, a model's forward and right are the other way along its own axes.
    const tilt = this.#isReversed ? 1 : -1;
    const yaw = this.#between('yaw') + (this.#isReversed ? Math.PI : 0);
    scratchAngles.set(tilt * this.#between('forward'), yaw, tilt * this.#between('right'), 'YXZ');
    quaternion.setFromEuler(scratchAngles);
    if (!parent) return;
    parent.worldToLocal(position);
    quaternion.premultiply(parent.getWorldQuaternion(scratchRotation).invert());
  }

  /** Leaves the object where it is. */
  dispose() {
    this.#stopListening?.();
    this.#stopListening = null;
  }

  /** @param {'yaw' | 'forward' | 'right' | 'lag'} name */
  #between(name) {
    return MathUtils.lerp(this.#start[name], this.#end[name], this.#alpha);
  }

  #cutIfTeleported() {
    const { feet, facing, lean } = this.#body;
    if (this.#feet.equals(feet)) return;
    this.#feet.copy(feet);
    this.#start = this.#end = { yaw: facing, ...lean, lag: 0 };
  }

  #begin() {
    const { isGrounded, height, velocity } = this.#body;
    this.#cutIfTeleported();
    this.#lastStep.begin();
    this.#before = { isGrounded, height, climbRate: velocity.y };
  }

  /** A step that left the body out must not have its last turn played again. */
  #skip() {
    this.#lastStep.skip();
    if (this.#lastStep.startFeet.equals(this.#feet)) this.#start = this.#end;
  }

  /** @param {number} dt */
  #finish(dt) {
    const body = this.#body;
    this.#lastStep.finish(dt);
    this.#feet.copy(body.feet);
    const { yaw, lag } = (this.#start = this.#end);
    const turn = MathUtils.clamp(turnFrom(yaw, body), -MAX_TURN_SPEED * dt, MAX_TURN_SPEED * dt);

    // Exact for a rise that is spread evenly over the step.
    const elapsed = dt / body.tuning.stepEaseDuration;
    const kept = Math.exp(-elapsed);
    const newLag = lag * kept - (this.#suddenRise(dt) * (1 - kept)) / elapsed;
    this.#end = { yaw: yaw + turn, ...body.lean, lag: newLag };
  }

  /**
   * The part of the step's rise that was not for the body's speed: a stair, a nudge, tucked legs.
   * @param {number} dt
   */
  #suddenRise(dt) {
    const { feet, velocity, isGrounded, height, events } = this.#body;
    const before = this.#before;
    const canBeSudden =
      (before.isGrounded && isGrounded) ||
      before.height !== height ||
      events.some(({ type }) => type === 'nudge');
    if (!canBeSudden) return 0;
    const rise = feet.y - this.#lastStep.startFeet.y;
    const [a, b] = [before.climbRate * dt, velocity.y * dt];
    return rise - MathUtils.clamp(rise, Math.min(a, b), Math.max(a, b));
  }
}

/**
 * The shorter turn to where a body faces. Locked to a plane, both ways about are as short, and
 * this is the one that shows its face.
 * @param {number} yaw
 * @param {Body} body
 */
function turnFrom(yaw, { facing, tuning }) {
  const middle = tuning.planeLock ? tuning.planeLockYaw + Math.PI : yaw;
  return wrap(facing - middle) - wrap(yaw - middle);
}

/**
 * Moves a model with a body whenever the world steps or draws.
 * @param {World} world
 * @param {AvatarOptions} options
 */
export function createAvatar(world, options) {
  return new Avatar(world, options);
}
