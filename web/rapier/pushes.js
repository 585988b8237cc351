import { Load } from './load.js';
import { dot, flatten, length, scale } from './vectors.js';

/** @import { Contact, Solid, Vec3 } from '../core/index.js' */
/** @import { Character, Surroundings } from './character.js' */
/** @import { RigidBody } from './rapier-types.js' */

/** @typedef {{load: Load, solid: Solid | null, point: Vec3, direction: Vec3, pause: number}} Push */

/**
 * Seconds. Touching a prop again this soon is the same push. A body gains speed with far more than
 * its `pushForce`, so each small gap would otherwise be the run-up to a new blow.
 */
const MAX_PAUSE = 0.2;

/** The sine of a slope. A surface that is more level is a floor or a ceiling, and is not pushed. */
const MIN_STEEPNESS = 0.5;

/** A character's pushes on the props that blocked it in the last step. */
export class Pushes {
  #character;
  /** @type {Map<RigidBody, Push>} */
  #pushes = new Map();

  /** @param {Character} character */
  constructor(character) {
    this.#character = character;
  }

  /**
   * @param {Surroundings} surroundings
   * @param {Contact[]} contacts
   */
  press(surroundings, contacts) {
    const { body, mass, pushForce, approach } = this.#character;
    const { looseBodyOf, dt } = surroundings;
    const ground = looseBodyOf(body.groundSolid);
    /** @type {Map<RigidBody, Contact>} */
    const blockers = new Map();
    for (const contact of contacts) {
      const rigidBody = looseBodyOf(contact.solid);
      if (rigidBody && rigidBody !== ground && length(flatten(contact.normal)) > MIN_STEEPNESS) {
        blockers.set(rigidBody, contact);
      }
    }
    for (const [rigidBody, push] of this.#pushes) {
      push.pause += dt;
      if (push.pause > MAX_PAUSE && !blockers.has(rigidBody)) this.#pushes.delete(rigidBody);
    }

    // Props that are met together share the character's momentum and strength.
    const share = 1 / blockers.size;
    const force = body.isGrounded ? pushForce * share : 0;
    for (const [rigidBody, { solid, normal, point: touched }] of blockers) {
      const direction = scale(flatten(normal), -1 / length(flatten(normal)));
      const point = this.#character.gripOn(rigidBody, touched);
      const earlier = this.#pushes.get(rigidBody);
      const speed = dot(approach, direction);
      const load = earlier?.load ?? new Load(rigidBody, mass, speed);
      load.mass = mass * share;
      if (!earlier) load.strike(point, direction);
      else if (earlier.pause > dt) {
        load.speed = Math.min(speed, load.speed + (force / load.mass) * (earlier.pause - dt));
      }
      rigidBody.wakeUp();
      load.bear(surroundings, point, direction, force);
      this.#pushes.set(rigidBody, { load, solid, point, direction, pause: 0 });
    }
  }

  /**
   * Gives the body back the speed that it lost to props that then gave way.
   * @param {Surroundings} surroundings
   */
  keepPace({ looseBodyOf }) {
    const { body } = this.#character;
    for (const [rigidBody, { load, solid, point, direction, pause }] of this.#pushes) {
      if (pause > 0 || !looseBodyOf(solid)) continue;
      const pace = Math.min(load.speed, dot(rigidBody.velocityAtPoint(point), direction));
      const shortfall = pace - dot(body.velocity, direction);
      if (shortfall > 0) body.addVelocity(scale(direction, shortfall));
    }
  }
}
