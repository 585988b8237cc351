import { requireNumber, requireOptions } from '../core/checks.js';
import { meetProps } from './impacts.js';
import { Pushes } from './pushes.js';
import { Weight } from './weight.js';

/** @import { Body, Solid, Vec3, World } from '../core/index.js' */
/** @import { Forces } from './dynamics.js' */
/** @import { RigidBody } from './rapier-types.js' */

/**
 * @typedef {object} CharacterOptions
 * @property {number} [mass] Kilograms; 80 by default.
 * @property {number} [pushForce] Newtons that it can keep up; 10 for each kilogram by default.
 * @property {number} [kickMass] Props up to this mass are kicked, and heavier ones are pushed or
 *   stepped onto. An eighth of `mass` by default.
 */

/**
 * What a character acts in, for one step.
 * @typedef {object} Surroundings
 * @property {World} world
 * @property {Vec3} gravity Rapier's.
 * @property {(solid: Solid | null) => RigidBody | null} looseBodyOf Null unless it is dynamic.
 * @property {(point: Vec3, dt: number) => number} travelNear The furthest that a prop may go there.
 * @property {Forces} forces
 * @property {number} dt
 */

/** Kilograms. */
const [MIN_MASS, MAX_MASS] = [1e-3, 1e9];

/** A body with mass. Rapier knows nothing of it but the impulses and forces that it gives. */
export class Character {
  #pushes = new Pushes(this);
  weight = new Weight(this);

  /**
   * @param {Body} body
   * @param {CharacterOptions} options
   */
  constructor(body, options) {
    requireOptions('addCharacter', options, ['mass', 'pushForce', 'kickMass']);
    this.body = body;
    this.mass = requireNumber('mass', options.mass ?? 80, MIN_MASS, MAX_MASS);
    this.pushForce = requireNumber('pushForce', options.pushForce ?? 10 * this.mass, 0);
    this.kickMass = requireNumber('kickMass', options.kickMass ?? this.mass / 8, 0);
    /** As it set out on the last step: a contact is reported after it has taken the speed. */
    this.approach = body.velocity;
  }

  /**
   * Before Rapier's step.
   * @param {Surroundings} surroundings
   */
  act(surroundings) {
    const { contacts, groundSolid, feet } = this.body;
    let support = surroundings.looseBodyOf(groundSolid);
    // A foot that has only begun to ride up a light prop is still kicking it.
    if (support && this.canKick(support) && feet.y < support.worldCom().y) support = null;

    this.weight.press(surroundings, support, contacts);
    this.#pushes.press(surroundings, contacts);
    meetProps(this, surroundings, support);
  }

  /**
   * After Rapier's step.
   * @param {Surroundings} surroundings
   */
  keepPace(surroundings) {
    this.#pushes.keepPace(surroundings);
    this.approach = this.body.velocity;
  }

  /** @param {RigidBody} rigidBody */
  canKick(rigidBody) {
    return rigidBody.mass() <= this.kickMass;
  }

  /**
   * Where it pushes or kicks a prop that it touches at `point`: level with the prop's centre of
   * mass if it can reach, as someone would who means to move a crate and not to tip it.
   * @param {RigidBody} rigidBody
   * @param {Vec3} point
   */
  gripOn(rigidBody, point) {
    const { feet, height } = this.body;
    const y = Math.min(Math.max(rigidBody.worldCom().y, feet.y), feet.y + height);
    return { x: point.x, y, z: point.z };
  }
}
