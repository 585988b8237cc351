import { Load } from './load.js';
import type { Contact, Solid, Vec3 } from '../core/index.js';
import type { Character, Surroundings } from './character.js';
export type Push = {
    load: Load;
    solid: Solid | null;
    point: Vec3;
    direction: Vec3;
    pause: number;
};
/** A character's pushes on the props that blocked it in the last step. */
export declare class Pushes {
    #private;
    /** @param {Character} character */
    constructor(character: Character);
    /**
     * @param {Surroundings} surroundings
     * @param {Contact[]} contacts
     */
    press(surroundings: Surroundings, contacts: Contact[]): void;
    /**
     * Gives the body back the speed that it lost to props that then gave way.
     * @param {Surroundings} surroundings
     */
    keepPace({ looseBodyOf }: Surroundings): void;
}
