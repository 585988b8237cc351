import { Weight } from './weight.js';
import type { Body, Solid, Vec3, World } from '../core/index.js';
import type { Forces } from './dynamics.js';
import type { RigidBody } from './rapier-types.js';
export type CharacterOptions = {
    /**
     * Kilograms; 80 by default.
     */
    mass?: number;
    /**
     * Newtons that it can keep up; 10 for each kilogram by default.
     */
    pushForce?: number;
    /**
     * Props up to this mass are kicked, and heavier ones are pushed or
     * stepped onto. An eighth of `mass` by default.
     */
    kickMass?: number;
};
export type Surroundings = {
    world: World;
    /**
     * Rapier's.
     */
    gravity: Vec3;
    /**
     * Null unless it is dynamic.
     */
    looseBodyOf: (solid: Solid | null) => RigidBody | null;
    /**
     * The furthest that a prop may go there.
     */
    travelNear: (point: Vec3, dt: number) => number;
    forces: Forces;
    dt: number;
};
/** A body with mass. Rapier knows nothing of it but the impulses and forces that it gives. */
export declare class Character {
    #private;
    body: import("../core/body.js").Body;
    mass: number;
    pushForce: number;
    kickMass: number;
    /** As it set out on the last step: a contact is reported after it has taken the speed. */
    approach: import("../core/values.js").Vec3;
    weight: Weight;
    /**
     * @param {Body} body
     * @param {CharacterOptions} options
     */
    constructor(body: Body, options: CharacterOptions);
    /**
     * Before Rapier's step.
     * @param {Surroundings} surroundings
     */
    act(surroundings: Surroundings): void;
    /**
     * After Rapier's step.
     * @param {Surroundings} surroundings
     */
    keepPace(surroundings: Surroundings): void;
    /** @param {RigidBody} rigidBody */
    canKick(rigidBody: RigidBody): boolean;
    /**
     * Where it pushes or kicks a prop that it touches at `point`: level with the prop's centre of
     * mass if it can reach, as someone would who means to move a crate and not to tip it.
     * @param {RigidBody} rigidBody
     * @param {Vec3} point
     */
    gripOn(rigidBody: RigidBody, point: Vec3): {
        x: number;
        y: number;
        z: number;
    };
}
