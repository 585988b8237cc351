import type { Vec3 } from '../core/index.js';
import type { Surroundings } from './character.js';
import type { RigidBody } from './rapier-types.js';
/**
 * A character's mass, bearing on a prop. The body itself stops dead at any solid, so the speed
 * that its momentum would have is kept here. Each step the two share that momentum as in an
 * inelastic collision, which passes on a steady force in full and never adds energy.
 */
export declare class Load {
    #private;
    rigidBody: RigidBody;
    mass: number;
    speed: number;
    /**
     * @param {RigidBody} rigidBody
     * @param {number} mass The character's.
     * @param {number} speed Toward the prop.
     */
    constructor(rigidBody: RigidBody, mass: number, speed: number);
    /**
     * Shares the momentum at once.
     * @param {Vec3} point
     * @param {Vec3} direction
     */
    strike(point: Vec3, direction: Vec3): void;
    /**
     * Shares it through the coming step.
     * @param {Surroundings} surroundings
     * @param {Vec3} point
     * @param {Vec3} direction
     * @param {number} force That drives the character toward the prop.
     */
    bear({ forces, dt }: Surroundings, point: Vec3, direction: Vec3, force: number): void;
}
