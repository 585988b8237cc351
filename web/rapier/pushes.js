import { Load } from './load.js';
import { add, dot, flatten, length, normalize, scale, subtract } from './vectors.js';

/** @import { Body, Contact, Solid, Vec3 } from '../core/index.js' */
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

/** Metres per second. A body that backs off from a prop faster is being pushed, not pushing. */
const MIN_RETREAT = 0.05;

/** Metres per second. Strength fades over this much, so that a push settles below the gait's speed. */
const FADE = 0.4;

/**
 * How fast a body's input would take it along a level direction.
 * @param {Body} body
 * @param {Vec3} direction
 */
function wishedSpeed({ input, tuning, state, groundVelocity }, direction) {
  const { forward, right, yaw, speedScale } = input;
  // What brings it up against a prop with no input, as `drive` does, has no known limit.
  if (forward === 0 && right === 0) return Infinity;
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const wish = { x: right * cos - forward * sin, y: 0, z: -right * sin - forward * cos };
  const gait = state === 'sprint' || state === 'crouch' ? state : 'walk';
  const speed = (tuning[`${gait}Speed`] * speedScale) / Math.max(length(wish), 1);
  return dot(add(groundVelocity, wish, speed), direction);
}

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
      const wall = flatten(contact.normal);
      if (!rigidBody || rigidBody === ground || length(wall) < MIN_STEEPNESS) continue;
      const isGivingWay = dot(subtract(approach, body.groundVelocity), wall) > MIN_RETREAT;
      if (!isGivingWay) blockers.set(rigidBody, contact);
    }
    for (const [rigidBody, push] of this.#pushes) {
      push.pause += dt;
      if (push.pause > MAX_PAUSE && !blockers.has(rigidBody)) this.#pushes.delete(rigidBody);
    }

    // Props that are met together share the character's momentum and strength.
    const share = 1 / blockers.size;
    const force = body.isGrounded ? pushForce * share : 0;
    for (const [rigidBody, { solid, normal, point: touched }] of blockers) {
      const direction = scale(normalize(flatten(normal)), -1);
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
      const spare = wishedSpeed(body, direction) - dot(rigidBody.velocityAtPoint(point), direction);
      load.bear(surroundings, point, direction, force * Math.min(Math.max(spare / FADE, 0), 1));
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
