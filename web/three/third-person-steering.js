// Carries the player's hand to a follow camera, and the camera's heading to the body.

import { DEFAULT_PITCH } from '../core/camera.js';
import { wrap } from './angles.js';
import { Flick } from './third-person-flick.js';
import { Hand } from './third-person-hand.js';

/** @import { Body, Camera } from '../core/index.js' */
/** @import { Look } from './camera-mount.js' */

/** Radians: about a pixel. A swing with less to go than this makes the rest at once. */
const ARRIVAL_ANGLE = 1e-3;
/** Radians a second. A hand that is faster takes the camera back from a swing; a tremor does not. */
const TAKEOVER_SPEED = 0.5;

export class Steering {
  #body;
  #follow;
  #hand;
  #flick = new Flick();
  /** @type {Look | null} What is left of a swing to behind the body. */
  #swing = null;
  #isLocked = false;

  /**
   * @param {Body} body
   * @param {Camera} follow
   * @param {Look} look
   */
  constructor(body, follow, look) {
    this.#body = body;
    this.#follow = follow;
    this.#hand = new Hand(look);
    this.afterStep();
  }

  /**
   * @param {number} dt
   * @param {number} lag
   */
  beforeFrame(dt, lag) {
    this.#hand.beginFrame(dt, lag);
  }

  /** @param {number} dt */
  beforeStep(dt) {
    const follow = this.#follow;
    const turn = this.#hand.take(dt);
    const side = this.#flick.feel(turn, dt);
    if (side && follow.target) follow.lockOn(side);
    follow.turn(turn.yaw, turn.pitch);

    if (follow.target || Math.hypot(turn.yaw, turn.pitch) > TAKEOVER_SPEED * dt) this.#swing = null;
    if (this.#swing) this.#swingOn(this.#swing, dt);

    // Level, or a camera that looks down on the body would make it dive, and climb down ladders.
    Object.assign(this.#body.input, { yaw: follow.heading, pitch: 0 });
    this.setLocked(follow.target !== null);
  }

  /**
   * A lock makes the body strafe. Between locks that is the game's to set, as for aiming.
   * @param {boolean} isLocked
   */
  setLocked(isLocked) {
    if (isLocked || this.#isLocked) this.#body.input.strafe = isLocked;
    this.#isLocked = isLocked;
  }

  afterStep() {
    this.#hand.set(this.#follow.heading, this.#follow.pitch);
  }

  /** @param {number} yaw */
  face(yaw) {
    const follow = this.#follow;
    follow.release();
    follow.turn(yaw - follow.heading, DEFAULT_PITCH - follow.pitch);
    this.#swing = null;
    this.#hand.set(yaw, DEFAULT_PITCH);
  }

  recenter() {
    const { yaw, pitch } = this.#follow;
    this.#swing = { yaw: wrap(this.#body.facing - yaw), pitch: DEFAULT_PITCH - pitch };
  }

  /**
   * @param {Look} left
   * @param {number} dt
   */
  #swingOn({ yaw, pitch }, dt) {
    const hasArrived = Math.hypot(yaw, pitch) < ARRIVAL_ANGLE;
    const kept = hasArrived ? 0 : Math.exp(-dt / this.#body.tuning.cameraLockDuration);
    this.#follow.turn(yaw * (1 - kept), pitch * (1 - kept));
    this.#swing = hasArrived ? null : { yaw: yaw * kept, pitch: pitch * kept };
  }
}
