import { inverseMassAt } from './dynamics.js';
import { dot, scale } from './vectors.js';

/** @import { Vec3 } from '../core/index.js' */
/** @import { Surroundings } from './character.js' */
/** @import { RigidBody } from './rapier-types.js' */

/**
 * Newtons for each kilogram of a prop: about 20 times its weight. Under more, Rapier lets it sink
 * into what is behind it, and then squeezes it out.
 */
const MAX_LOAD = 200;

/**
 * A character's mass, bearing on a prop. The body itself stops dead at any solid, so the speed
 * that its momentum would have is kept here. Each step the two share that momentum as in an
 * inelastic collision, which passes on a steady force in full and never adds energy.
 */
export class Load {
  /**
   * @param {RigidBody} rigidBody
   * @param {number} mass The character's.
   * @param {number} speed Toward the prop.
   */
  constructor(rigidBody, mass, speed) {
    this.rigidBody = rigidBody;
    this.mass = mass;
    this.speed = speed;
  }

  /**
   * Shares the momentum at once.
   * @param {Vec3} point
   * @param {Vec3} direction
   */
  strike(point, direction) {
    const impulse = this.#impulseToMatch(this.speed, point, direction);
    this.speed -= impulse / this.mass;
    this.rigidBody.applyImpulseAtPoint(scale(direction, impulse), point, true);
  }

  /**
   * Shares it through the coming step.
   * @param {Surroundings} surroundings
   * @param {Vec3} point
   * @param {Vec3} direction
   * @param {number} force That drives the character toward the prop.
   */
  bear({ forces, dt }, point, direction, force) {
    const driven = this.speed + (force / this.mass) * dt;
    const wanted = this.#impulseToMatch(driven, point, direction);
    const impulse = Math.min(wanted, MAX_LOAD * this.rigidBody.mass() * dt);
    // What the prop cannot take is not saved up for the moment it comes free.
    this.speed = (impulse < wanted ? this.speed : driven) - impulse / this.mass;
    forces.add(this.rigidBody, scale(direction, impulse / dt), point);
  }

  /**
   * @param {number} speed
   * @param {Vec3} point
   * @param {Vec3} direction
   */
  #impulseToMatch(speed, point, direction) {
    const closing = speed - dot(this.rigidBody.velocityAtPoint(point), direction);
    return Math.max(closing, 0) / (1 / this.mass + inverseMassAt(this.rigidBody, point, direction));
  }
}
