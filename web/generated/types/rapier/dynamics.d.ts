import type { Vec3 } from '../core/index.js';
import type { RigidBody } from './rapier-types.js';
/** @import { Vec3 } from '../core/index.js' */
/** @import { RigidBody } from './rapier-types.js' */
/**
 * The speed that a point of a free rigid body gains along `direction`, for a unit impulse there.
 * @param {RigidBody} rigidBody
 * @param {Vec3} point
 * @param {Vec3} direction
 */
export declare function inverseMassAt(rigidBody: RigidBody, point: Vec3, direction: Vec3): number;
/**
 * Forces that last one step. Rapier keeps a force until it is reset, along with the game's own.
 * A lasting load is not given as impulses, because those shake what rests on something.
 */
export declare class Forces {
    #private;
    /**
     * @param {RigidBody} rigidBody
     * @param {Vec3} force
     * @param {Vec3} point
     */
    add(rigidBody: RigidBody, force: Vec3, point: Vec3): void;
    /** @param {(rigidBody: RigidBody) => boolean} isLive */
    release(isLive: (rigidBody: RigidBody) => boolean): void;
}
