import { ORIGIN } from '../core/values.js';
import { Load } from './load.js';
import { length, subtract } from './vectors.js';

/** @import { Contact, Solid, Vec3 } from '../core/index.js' */
/** @import { Character, Surroundings } from './character.js' */
/** @import { RigidBody } from './rapier-types.js' */

const DOWN = { x: 0, y: -1, z: 0 };

/** Metres. A character that shifts its footing by less lets the prop go to sleep. */
const FIDGET = 0.02;

/** A character's weight, and the blow of its landing, on the prop that it stands on. */
export class Weight {
  #character;
  /** @type {Load | null} */
  #load = null;
  /** @type {Solid | null} */
  #ground = null;
  /** @type {Vec3} */
  #wokeAt = ORIGIN;

  /** @param {Character} character */
  constructor(character) {
    this.#character = character;
  }

  /**
   * Wakes the prop, which may have gone to sleep held down.
   * @param {Surroundings['looseBodyOf']} looseBodyOf
   */
  lift(looseBodyOf) {
    looseBodyOf(this.#ground)?.wakeUp();
    this.#ground = this.#load = null;
  }

  /**
   * @param {Surroundings} surroundings
   * @param {RigidBody | null} support
   * @param {Contact[]} contacts
   */
  press(surroundings, support, contacts) {
    const { body, mass, approach } = this.#character;
    const point = support && contacts.findLast(({ solid }) => solid === body.groundSolid)?.point;
    const hasArrived = this.#load?.rigidBody !== support;
    if (hasArrived || !point) this.lift(surroundings.looseBodyOf);
    if (!point) return;

    this.#ground = body.groundSolid;
    if (hasArrived || length(subtract(point, this.#wokeAt)) > FIDGET) {
      this.#wokeAt = point;
      support.wakeUp();
    }
    if (hasArrived) {
      // The rise of a step or a ramp is no momentum, so only a landing counts.
      const hasLanded = body.events.some(({ type }) => type === 'land');
      this.#load = new Load(support, mass, -(hasLanded ? approach : body.groundVelocity).y);
    }
    if (!support.isSleeping()) {
      this.#load?.bear(surroundings, point, DOWN, -mass * surroundings.gravity.y);
    }
  }
}
