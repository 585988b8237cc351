// A body's view outputs at both ends of its last step, for drawing the moments between.

import { MathUtils, Vector3 } from 'three';
import { Shot } from './third-person-shot.js';

/** @import { Body, Camera, Vec3 } from '../core/index.js' */

const OUTPUTS = /** @type {const} */ ([
  'height',
  'headBob',
  'landingCameraDip',
  'slideCameraDip',
  'fovKick',
]);

/** Metres. Locking on places a follow camera again, and rounding may move it this far. */
const SAME_PLACE = 1e-6;

class Moment {
  eye = new Vector3();
  feet = new Vector3();
  height = 0;
  headBob = 0;
  landingCameraDip = 0;
  slideCameraDip = 0;
  fovKick = 0;
  /** Radians that the ground has yet to turn the body by the end of the step. */
  turnLeft = 0;
  shot = new Shot();

  /**
   * @param {Body} body
   * @param {Camera} [follow]
   */
  read(body, follow) {
    if (follow) this.shot.read(follow, body);
    this.eye.copy(body.eye);
    this.feet.copy(body.feet);
    this.turnLeft = 0;
    for (const name of OUTPUTS) this[name] = body[name];
  }
}

/** @param {Body} body */
function speedOf({ velocity, groundVelocity }) {
  return lengthOf(velocity) + lengthOf(groundVelocity);
}

/** @param {Vec3} vector */
function lengthOf({ x, y, z }) {
  return Math.hypot(x, y, z);
}

export class LastStep {
  #body;
  #follow;
  #start = new Moment();
  #end = new Moment();
  #between = new Moment();
  #startSpeed = 0;
  #hasBeenShown = false;

  /**
   * @param {Body} body
   * @param {Camera} [follow] The body's, to fill in each moment's `shot`.
   */
  constructor(body, follow) {
    this.#body = body;
    this.#follow = follow;
    this.#holdStill();
  }

  /** Where the step began; or where it ended, if the body was teleported in it. */
  get startFeet() {
    return this.#start.feet;
  }

  begin() {
    this.#start.read(this.#body, this.#follow);
    this.#startSpeed = speedOf(this.#body);
    this.#hasBeenShown = false;
  }

  /** @param {number} dt */
  finish(dt) {
    const body = this.#body;
    this.#end.read(body, this.#follow);
    this.#start.turnLeft = body.turned;
    // Another listener can teleport the body between `begin` and here. Only the distance shows it.
    const reach = Math.max(this.#startSpeed, speedOf(body)) * dt + body.tuning.height;
    if (this.#start.eye.distanceTo(this.#end.eye) > reach) this.#holdStill();
  }

  /**
   * For a step that left the body out. A game may step its bodies in turn and then draw, so the
   * body's own step is kept until it has been shown; kept any longer, it would play over and over.
   */
  skip() {
    if (this.#hasBeenShown) this.#holdStill();
  }

  /**
   * The result is reused by the next call.
   * @param {number} alpha From 0, the start of the step, to 1, its end.
   */
  at(alpha) {
    if (this.#wasTeleported()) this.#holdStill();
    if (alpha < 1) this.#hasBeenShown = true;

    const moment = this.#between;
    moment.eye.lerpVectors(this.#start.eye, this.#end.eye, alpha);
    moment.feet.lerpVectors(this.#start.feet, this.#end.feet, alpha);
    for (const name of OUTPUTS) {
      moment[name] = MathUtils.lerp(this.#start[name], this.#end[name], alpha);
    }
    moment.turnLeft = this.#start.turnLeft * (1 - alpha);
    if (this.#follow) moment.shot.blend(this.#start.shot, this.#end.shot, alpha);
    return moment;
  }

  /** A teleport to the same spot moves only the follow camera. */
  #wasTeleported() {
    const { eye, shot } = this.#end;
    if (!eye.equals(this.#body.eye)) return true;
    return !!this.#follow && shot.position.distanceTo(this.#follow.position) > SAME_PLACE;
  }

  #holdStill() {
    this.#start.read(this.#body, this.#follow);
    this.#end.read(this.#body, this.#follow);
  }
}
