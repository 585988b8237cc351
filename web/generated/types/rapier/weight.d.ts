import type { Contact } from '../core/index.js';
import type { Character, Surroundings } from './character.js';
import type { RigidBody } from './rapier-types.js';
/** A character's weight, and the blow of its landing, on the prop that it stands on. */
export declare class Weight {
    #private;
    /** @param {Character} character */
    constructor(character: Character);
    /**
     * Wakes the prop, which may have gone to sleep held down.
     * @param {Surroundings['looseBodyOf']} looseBodyOf
     */
    lift(looseBodyOf: Surroundings['looseBodyOf']): void;
    /**
     * @param {Surroundings} surroundings
     * @param {RigidBody | null} support
     * @param {Contact[]} contacts
     */
    press(surroundings: Surroundings, support: RigidBody | null, contacts: Contact[]): void;
}
