/**
 * @param {Character} character
 * @param {Surroundings} surroundings
 * @param {RigidBody | null} support The prop that it stands on.
 */
export function meetProps(character: Character, surroundings: Surroundings, support: RigidBody | null): void;
/**
 * `direction` is toward the prop.
 */
export type Touch = {
    point: Vec3;
    direction: Vec3;
    gap: number;
};
import type { Character } from './character.js';
import type { Surroundings } from './character.js';
import type { RigidBody } from './rapier-types.js';
import type { Vec3 } from '../core/index.js';
