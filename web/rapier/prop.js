import { requireOptions, wrongType } from '../core/checks.js';
import { ORIGIN } from '../core/values.js';
import { MAX_COORDINATE } from '../generated/abi.js';
import { partsOf } from './parts.js';
import { angleBetween, blend, compose, length, subtract } from './vectors.js';

/** @import { Quat, Solid, Traits, Vec3, World } from '../core/index.js' */
/** @import { RigidBody } from './rapier-types.js' */
/** @import { Pose } from './vectors.js' */

/**
 * @typedef {object} PropOptions
 * @property {number} [layer] Of its solids. Bits; 1 by default.
 * @property {Partial<Traits>} [traits] Of its solids.
 * @property {any} [userData] Of its solids.
 * @property {{position: {copy(v: Vec3): unknown}, quaternion: {set(x: number, y: number, z: number, w: number): unknown}}} [object]
 *   Drawn where the prop is, between its steps. A three.js object whose parent is unmoved will do.
 */

/** Metres. Rapier eases overlaps apart by less than this in a step, without any velocity. */
const UNEXPLAINED_TRAVEL = 0.25;

/**
 * Radians per second. A loose prop that turns faster carries no one: a solid's turn is
 * irresistible, so a foot on a spinning can would be thrown across the level.
 */
const TUMBLE_RATE = 3;

/** Metres. The solids of a prop that has fallen off the level stop short of the world's edge. */
const MAX_DISTANCE = MAX_COORDINATE / 2;

/** Metres from its origin that a prop is taken to reach, when judging whom it might hit. */
const MAX_EXTENT = 20;

/**
 * A rigid body, and the solids that follow it.
 * @template {RigidBody} [B=RigidBody]
 */
export class Prop {
  #offsets;
  #object;
  #onRemove;
  /** At the start and the end of the last step. */
  #from;
  #to;
  #speed = 0;
  #isRemoved = false;

  /**
   * @param {World} world
   * @param {B} rigidBody
   * @param {PropOptions} options
   * @param {() => void} onRemove
   */
  constructor(world, rigidBody, options, onRemove) {
    requireOptions('add', options, ['layer', 'traits', 'userData', 'object']);
    const { object, ...common } = options;
    if (object !== undefined && !(object?.position && object.quaternion)) {
      throw wrongType('object', 'an object with a position and a quaternion', object);
    }
    /** @readonly */
    this.rigidBody = rigidBody;
    this.#object = object;
    this.#onRemove = onRemove;
    this.#from = this.#to = this.#readPose();

    const parts = partsOf(rigidBody);
    /** @type {Solid[]} */
    const solids = [];
    try {
      for (const { call, options: shape, offset } of parts) {
        solids.push(world[call]({ ...shape, ...common, ...compose(this.#to, offset) }));
      }
    } catch (error) {
      for (const solid of solids) solid.remove();
      throw error;
    }
    /** @readonly One for each collider, or each piece of a compound one. */
    this.solids = Object.freeze(solids);
    this.#offsets = parts.map(({ offset }) => offset);
    this.draw(1);
  }

  /** True once it, or its rigid body as of the last step, has been removed. */
  get isRemoved() {
    return this.#isRemoved;
  }

  /**
   * Puts it there now, at rest. No one is carried or thrown.
   * @param {Vec3} position
   * @param {Quat} [rotation] Unchanged if left out.
   */
  teleport(position, rotation = this.#to.rotation) {
    if (this.#isRemoved) throw new TypeError('this prop has been removed');
    const { rigidBody } = this;
    // A solid checks both before Rapier, which checks nothing, sees them.
    this.solids[0].teleport(position, rotation);
    rigidBody.setTranslation(position, true);
    rigidBody.setRotation(rotation, true);
    rigidBody.setLinvel(ORIGIN, true);
    rigidBody.setAngvel(ORIGIN, true);
    this.settle();
  }

  /** Removes its solids. The rigid body stays in Rapier. Doing so twice is harmless. */
  remove() {
    if (this.#isRemoved) return;
    this.#isRemoved = true;
    for (const solid of this.solids) if (!solid.isRemoved) solid.remove();
    this.#onRemove();
  }

  /**
   * Sends the solids to where Rapier has just moved the rigid body.
   * @internal
   * @param {number} dt
   */
  follow(dt) {
    const pose = this.#readPose();
    const travel = length(subtract(pose.position, this.#to.position));
    const wasPutThere =
      travel > UNEXPLAINED_TRAVEL &&
      travel > UNEXPLAINED_TRAVEL + (this.#speed + length(this.rigidBody.linvel())) * dt;
    this.#speed = wasPutThere ? 0 : travel / dt;
    const isTumbling =
      angleBetween(pose.rotation, this.#to.rotation) > TUMBLE_RATE * dt &&
      this.rigidBody.isDynamic();
    this.#from = wasPutThere ? pose : this.#to;
    this.#pose(wasPutThere || isTumbling ? 'teleport' : 'moveTo', pose);
  }

  /**
   * How far it may go in the next step, or 0 if that could not bring it to `point`.
   * @internal
   * @param {Vec3} point
   * @param {number} dt
   */
  travelNear(point, dt) {
    const travel = this.#speed * dt;
    return length(subtract(point, this.#to.position)) < travel + MAX_EXTENT ? travel : 0;
  }

  /**
   * Shows it, at rest, where the rigid body is.
   * @internal
   */
  settle() {
    this.#speed = 0;
    this.#from = this.#readPose();
    this.#pose('teleport', this.#from);
    this.draw(1);
  }

  /**
   * @internal
   * @param {number} alpha
   */
  draw(alpha) {
    if (!this.#object) return;
    const { position, rotation } = blend(this.#from, this.#to, alpha);
    this.#object.position.copy(position);
    this.#object.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
  }

  /** @returns {Pose} */
  #readPose() {
    return { position: this.rigidBody.translation(), rotation: this.rigidBody.rotation() };
  }

  /**
   * @param {'moveTo' | 'teleport'} how
   * @param {Pose} pose
   */
  #pose(how, pose) {
    this.#to = pose;
    if (!(length(pose.position) < MAX_DISTANCE)) return;
    for (let i = 0; i < this.#offsets.length; i++) {
      const { position, rotation } = compose(pose, this.#offsets[i]);
      if (!this.solids[i].isRemoved) this.solids[i][how](position, rotation);
    }
  }
}
