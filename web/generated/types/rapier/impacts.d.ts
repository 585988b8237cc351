import type { Vec3 } from '../core/index.js';
import type { Character, Surroundings } from './character.js';
import type { RigidBody } from './rapier-types.js';
export type Touch = {
    point: Vec3;
    direction: Vec3;
    gap: number;
};
/**
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {RigidBody | null} support The prop that it stands on.
 */
export declare function meetProps(character: Character, surroundings: Surroundings, support: RigidBody | null): void;
