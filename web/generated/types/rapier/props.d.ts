import { Body } from '../core/body.js';
import { Prop } from './prop.js';
import type { Solid, World } from '../core/index.js';
import type { CharacterOptions } from './character.js';
import type { PropOptions } from './prop.js';
import type { RapierWorld, RigidBody } from './rapier-types.js';
export type PropsOptions = {
    /**
     * Called in place of Rapier's `step()`, with its
     * `timestep` already set: to pass an event queue or hooks.
     */
    step?: (dt: number) => void;
};
/**
 * Rigid bodies of a Rapier world, as solids of a surefoot one.
 * @template {RigidBody} [B=RigidBody]
 */
export declare class Props<B extends RigidBody = RigidBody> {
    #private;
    /**
     * @param {World} world
     * @param {RapierWorld<B>} physics
     * @param {PropsOptions} options
     */
    constructor(world: World, physics: RapierWorld<B>, options: PropsOptions);
    /**
     * Makes solids of the colliders that a rigid body has now, and keeps them with it.
     * @param {B} rigidBody
     * @param {PropOptions} [options]
     * @returns {Prop<B>}
     */
    add(rigidBody: B, options?: PropOptions): Prop<B>;
    /**
     * The prop that a solid belongs to, if any: for the `solid` of a hit, a contact or an event.
     * @param {Solid | null} solid
     */
    propOf(solid: Solid | null): Prop<B> | null;
    /**
     * Gives a body mass, so that it kicks, pushes, weighs on and stops props. Calling it again
     * replaces the options.
     * @param {Body} body
     * @param {CharacterOptions} [options]
     */
    addCharacter(body: Body, options?: CharacterOptions): void;
    /**
     * Props no longer feel it. A body that is removed from the world needs no such call.
     * @param {Body} body
     */
    removeCharacter(body: Body): void;
    /** Removes every prop's solids and stops stepping Rapier. Doing so twice is harmless. */
    dispose(): void;
}
/**
 * From now on each step of `world` steps `physics` first, so the game must not.
 * @template {RigidBody} B
 * @param {World} world
 * @param {RapierWorld<B>} physics
 * @param {PropsOptions} [options]
 * @returns {Props<B>}
 */
export declare function createProps<B extends RigidBody>(world: World, physics: RapierWorld<B>, options?: PropsOptions): Props<B>;
