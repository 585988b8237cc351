// How a rigid body answers a push.
import { cross, subtract } from './vectors.js';

/** @import { Vec3 } from '../core/index.js' */
/** @import { RigidBody } from './rapier-types.js' */

/**
 * The speed that a point of a free rigid body gains along `direction`, for a unit impulse there.
 * @param {RigidBody} rigidBody
 * @param {Vec3} point
 * @param {Vec3} direction
 */
export function inverseMassAt(rigidBody, point, direction) {
  const linear = rigidBody.effectiveInvMass();
  const { m11, m12, m13, m22, m23, m33 } = rigidBody.effectiveWorldInvInertia();
  const { x, y, z } = cross(subtract(point, rigidBody.worldCom()), direction);
  const moving =
    linear.x * direction.x ** 2 + linear.y * direction.y ** 2 + linear.z * direction.z ** 2;
  const turning =
    m11 * x * x + m22 * y * y + m33 * z * z + 2 * (m12 * x * y + m13 * x * z + m23 * y * z);
  return moving + turning;
}

/**
 * Forces that last one step. Rapier keeps a force until it is reset, along with the game's own.
 * A lasting load is not given as impulses, because those shake what rests on something.
 */
export class Forces {
  /** @type {Map<RigidBody, {force: Vec3, torque: Vec3}>} */
  #before = new Map();

  /**
   * @param {RigidBody} rigidBody
   * @param {Vec3} force
   * @param {Vec3} point
   */
  add(rigidBody, force, point) {
    if (!this.#before.has(rigidBody)) {
      this.#before.set(rigidBody, { force: rigidBody.userForce(), torque: rigidBody.userTorque() });
    }
    rigidBody.addForceAtPoint(force, point, false);
  }

  /** @param {(rigidBody: RigidBody) => boolean} isLive */
  release(isLive) {
    for (const [rigidBody, { force, torque }] of this.#before) {
      if (!isLive(rigidBody)) continue;
      rigidBody.resetForces(false);
      rigidBody.resetTorques(false);
      rigidBody.addForce(force, false);
      rigidBody.addTorque(torque, false);
    }
  }
}
