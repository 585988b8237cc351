import type { Vec3 } from './values.js';
export type SolidTraits = {
    /**
     * Multiplies grip and braking on it: 0.1 is ice.
     */
    friction: number;
    /**
     * It throws up what stands on it this high.
     */
    bounceHeight: number;
    /**
     * The velocity of its surface, before its rotation.
     */
    conveyor: Vec3;
    /**
     * It blocks only from above, with its faces that are wound to face up.
     */
    oneWay: boolean;
    climbable: boolean;
};
export type VolumeTraits = {
    water: boolean;
    /**
     * The velocity of the air or water in it, before its rotation.
     */
    wind: Vec3;
    /**
     * The acceleration toward that velocity.
     */
    windStrength: number;
};
export type Traits = SolidTraits & VolumeTraits;
export declare const TRAIT_NAMES: (keyof SolidTraits | keyof VolumeTraits)[];
/**
 * @param {DataView} view
 * @param {number} traitsAt
 */
export declare function readTraits(view: DataView, traitsAt: number): Readonly<Traits>;
/**
 * Checks `base` with `changes` applied, and lays it out for C.
 * @param {import('./engine.js').Engine} engine
 * @param {string} kind
 * @param {Readonly<Traits>} base
 * @param {Partial<Traits>} changes
 */
export declare function writeTraits({ view, argument }: import('./engine.js').Engine, kind: string, base: Readonly<Traits>, changes: Partial<Traits>): void;
