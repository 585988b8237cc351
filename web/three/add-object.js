// Makes a three.js object solid, and maps what is hit back to its meshes.

import { requireOptions, wrongType } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { collectParts, findPart } from './collect-triangles.js';

/** @import { Object3D } from 'three' */
/** @import { BodyEvent, Contact, Hit, Solid, World } from '../core/index.js' */
/** @import { Part } from './collect-triangles.js' */

/**
 * @typedef {object} ObjectOptions
 * @property {number} [layer] Bits; 1 by default.
 * @property {any} [userData] Becomes the `userData` of its solids.
 */

/** @typedef {Hit | Contact | BodyEvent | null} Touch */

/** The solids that stand for one three.js object. */
export class AddedObject {
  #partsBySolid;

  /** @param {Map<Solid, Part[]>} partsBySolid */
  constructor(partsBySolid) {
    this.#partsBySolid = partsBySolid;
    /** @readonly */
    this.solids = Object.freeze([...partsBySolid.keys()]);
  }

  /**
   * The mesh that a hit, a contact or an event is on, or null if it is on none of this object's.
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

  /** Takes its solids out of the world. The three.js object is left alone. */
  remove() {
    for (const solid of this.solids) solid.remove();
  }

  /** @param {Touch} touch */
  #partOf(touch) {
    if (touch === null || typeof touch !== 'object' || !('solid' in touch)) {
      // A ray that missed, and an event such as a jump, are on nothing.
      if (touch === null || touch?.type) return undefined;
      throw wrongType('touch', 'a ray hit, a contact or an event', touch);
    }
    const parts = touch.solid && this.#partsBySolid.get(touch.solid);
    return parts ? findPart(parts, touch.triangle) : undefined;
  }
}

/**
 * Makes an object and all below it solid, where it is now. It is read once and never changed.
 * @param {World} world
 * @param {Object3D} object3D
 * @param {ObjectOptions} [options]
 */
export function addObject(world, object3D, options = {}) {
  requireWorld(world);
  requireOptions('addObject', options, ['layer', 'userData']);
  const { positions, indices, parts } = collectParts(object3D);
  if (indices.length === 0) {
    throw new RangeError(
      'object3D must hold a mesh with triangles, got none. Has it finished loading?',
    );
  }
  return new AddedObject(new Map([[world.addMesh({ positions, indices, ...options }), parts]]));
}
