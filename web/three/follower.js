// Keeps a solid at the pose of a three.js object.

import { Matrix4 } from 'three';
import { MAX_COORDINATE } from '../generated/abi.js';
import { nameOf } from './checks.js';
import { Pose } from './pose.js';
import { currentWorldMatrix } from './world-matrix.js';

/** @import { Object3D, Vector3 } from 'three' */
/** @import { Solid, World } from '../core/index.js' */

const matrix = /* @__PURE__ */ new Matrix4();
const scratch = /* @__PURE__ */ new Pose();

export class Follower {
  #solid;
  #object;
  #offset;
  /** Where the object was at the start of this frame, and at its end. */
  #from = new Pose();
  #to = new Pose();
  /** Where the solid was last sent. Left alone, a solid at rest costs a step nothing. */
  #sent = new Pose();

  /**
   * @param {Solid} solid
   * @param {Object3D} object
   * @param {Vector3} offset From the object's origin to the solid's, in the space of its pose.
   */
  constructor(solid, object, offset) {
    this.#solid = solid;
    this.#object = object;
    this.#offset = offset;
    this.#sent.copy(this.#from.copy(this.#to.copy(this.#read())));
  }

  /** @param {Object3D} top */
  isUnder(top) {
    /** @type {Object3D | null} */
    let object = this.#object;
    while (object && object !== top) object = object.parent;
    return object === top;
  }

  beginFrame() {
    if (this.#solid.isRemoved) return;
    const now = this.#read();
    this.#from.copy(this.#to);
    this.#to.copy(now);
  }

  /** @param {number} share Of the frame, that will have passed by the end of the next step. */
  advance(share) {
    if (this.#solid.isRemoved) return;
    // Motion that no frame announced was made for this very step, as in `onTick`.
    const now = this.#read();
    if (!now.equals(this.#to)) this.#from.copy(this.#to.copy(now));

    const target = scratch.copy(this.#from).moveToward(this.#to, share);
    if (!target.equals(this.#sent)) this.#send('moveTo', target);
  }

  teleport() {
    if (this.#solid.isRemoved) return;
    const now = this.#read();
    this.#from.copy(this.#to.copy(now));
    this.#send('teleport', now);
  }

  /**
   * @param {'moveTo' | 'teleport'} how
   * @param {Pose} pose Is overwritten.
   */
  #send(how, pose) {
    this.#sent.copy(pose);
    this.#solid[how](pose.shift(this.#offset).position, pose.rotation);
  }

  /** The result lasts until the next call. */
  #read() {
    const pose = scratch.copy(this.#to).setFromMatrix(currentWorldMatrix(this.#object, matrix));
    const { x, y, z } = pose.position;
    const isInRange = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= MAX_COORDINATE;
    if (isInRange && Number.isFinite(pose.rotation.w)) return pose;
    throw new RangeError(
      `the pose of ${nameOf(this.#object)} must be finite and within ${MAX_COORDINATE} m, ` +
        `got position ${x}, ${y}, ${z} and rotation ${pose.rotation.toArray().join(', ')}`,
    );
  }
}

/**
 * Moves followers before each step. Under a fixed rate, a tick takes them to where their objects
 * were at the moment that it ends, which lies between two frames.
 * @param {World} world
 * @param {readonly Follower[]} followers
 * @returns {() => void} Stops.
 */
export function follow(world, followers) {
  let frameDuration = 0;
  let timeInFrame = 0;
  return world.listen({
    beforeFrame(dt, lag) {
      frameDuration = dt;
      timeInFrame = -lag;
      for (const follower of followers) follower.beginFrame();
    },
    beforeStep(dt) {
      timeInFrame += dt;
      const share = timeInFrame < frameDuration ? Math.max(timeInFrame / frameDuration, 0) : 1;
      for (const follower of followers) follower.advance(share);
    },
  });
}
