// Makes a three.js object solid, and maps what is hit back to its meshes.

import { requireBoolean, requireOptions, wrongType } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { addPiece } from './add-piece.js';
import { nameOf, requireObject3D } from './checks.js';
import { findPart } from './collect-triangles.js';
import { Follower, follow } from './follower.js';
import { splitIntoPieces } from './pieces.js';

/** @import { Object3D } from 'three' */
/** @import { BodyEvent, Contact, Hit, Solid, World } from '../core/index.js' */
/** @import { Part } from './collect-triangles.js' */

/**
 * @typedef {object} ObjectOptions
 * @property {boolean} [moving] Whether it follows the object's position and rotation.
 * @property {number} [layer] Bits; 1 by default.
 * @property {import('./piece-traits.js').Traits} [traits] Velocities are along the object's own
 *   axes. With `water` or `wind`, the object is a volume.
 * @property {any} [userData] Becomes the `userData` of its solids.
 */

/** @typedef {Hit | Contact | BodyEvent | null} Touch */

/** The solids and volumes that stand for one three.js object. */
export class AddedObject {
  #partsBySolid;
  #followers;
  #stopFollowing;
  #isRemoved = false;

  /**
   * @param {World} world
   * @param {Map<Solid, Part[]>} partsBySolid
   * @param {Follower[]} followers
   */
  constructor(world, partsBySolid, followers) {
    this.#partsBySolid = partsBySolid;
    this.#followers = followers;
    this.#stopFollowing = followers.length > 0 ? follow(world, followers) : null;
    /** @readonly */
    this.solids = Object.freeze([...partsBySolid.keys()]);
  }

  /**
   * The mesh or trigger that a hit, a contact or an event is on; null if none of this object's.
   * @param {Touch} touch
   */
  objectOf(touch) {
    return this.#partOf(touch)?.object ?? null;
  }

  /**
   * Which instance of an `InstancedMesh` or a `BatchedMesh` it is on; otherwise null.
   * @param {Touch} touch
   */
  instanceIdOf(touch) {
    return this.#partOf(touch)?.instanceId ?? null;
  }

  /**
   * Call after putting a followed object somewhere new: its solids are there at once, and carry,
   * push and throw no one.
   * @param {Object3D} [object3D] Only what follows this object or one below it.
   */
  teleport(object3D) {
    this.#requirePresent();
    if (object3D !== undefined) requireObject3D(object3D);
    const followers = this.#followers.filter((one) => !object3D || one.isUnder(object3D));
    if (followers.length === 0) {
      const what = object3D ? nameOf(object3D) : 'this object';
      throw new TypeError(`teleport needs something moving, and ${what} holds nothing that is`);
    }
    for (const follower of followers) follower.teleport();
  }

  /** Takes its solids out of the world and stops following. The three.js object is left alone. */
  remove() {
    this.#requirePresent();
    this.#isRemoved = true;
    this.#stopFollowing?.();
    // Some may have gone already: a trigger that fires once, or all of them with the world.
    for (const solid of this.solids) if (!solid.isRemoved) solid.remove();
  }

  #requirePresent() {
    if (this.#isRemoved) throw new TypeError('this object has been removed');
  }

  /** @param {Touch} touch */
  #partOf(touch) {
    if (touch === null) return undefined;
    if (typeof touch !== 'object' || !('solid' in touch || 'type' in touch)) {
      throw wrongType('touch', 'a ray hit, a contact or an event', touch);
    }
    if ('volume' in touch)
      return touch.volume ? this.#partsBySolid.get(touch.volume)?.[0] : undefined;
    // An event such as a jump is on nothing.
    if (!('solid' in touch)) return undefined;
    const parts = touch.solid && this.#partsBySolid.get(touch.solid);
    return parts ? findPart(parts, touch.triangle) : undefined;
  }
}

/**
 * Makes an object and all below it solid, where it is now. The object is never changed.
 * @param {World} world
 * @param {Object3D} object3D
 * @param {ObjectOptions} [options]
 */
export function addObject(world, object3D, options = {}) {
  requireWorld(world);
  requireOptions('addObject', options, ['moving', 'layer', 'traits', 'userData']);
  const { moving = false, traits, ...solidOptions } = options;
  const pieces = splitIntoPieces(object3D, requireBoolean('moving', moving), traits);

  /** @type {Map<Solid, Part[]>} */
  const partsBySolid = new Map();
  const followers = [];
  try {
    for (const piece of pieces) {
      const added = addPiece(world, piece, solidOptions);
      if (!added) continue;
      partsBySolid.set(added.solid, added.parts);
      if (piece.isMoving) followers.push(new Follower(added.solid, piece.object, added.offset));
    }
  } catch (error) {
    for (const solid of partsBySolid.keys()) solid.remove();
    throw error;
  }
  if (partsBySolid.size === 0) {
    throw new RangeError(
      'object3D must hold a mesh with triangles, got none. ' +
        'Has it finished loading, or is it all marked "ignore"?',
    );
  }
  return new AddedObject(world, partsBySolid, followers);
}
