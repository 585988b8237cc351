/**
 * Blender and glTF disagree on Y and Z, so a mark aims along the object's X or else straight up.
 * @param {Object3D} object
 * @param {Matrix4} matrix Its world matrix.
 * @param {import('./marks.js').Marks} marks
 * @returns {Traits}
 */
export function traitsOfMarks(object: Object3D, matrix: Matrix4, marks: import("./marks.js").Marks): Traits;
/**
 * @param {Traits} traits With velocities in the object's own space.
 * @param {Matrix4} matrix Its world matrix.
 */
export function traitsOfOption(traits: Traits, matrix: Matrix4): {
    /**
     * Multiplies grip and braking on it: 0.1 is ice.
     */
    friction?: number | undefined;
    /**
     * It throws up what stands on it this high.
     */
    bounceHeight?: number | undefined;
    /**
     * The velocity of its surface, before its rotation.
     */
    conveyor?: import("../core/values.js").Vec3 | undefined;
    /**
     * It blocks only from above, with its faces that are wound to face up.
     */
    oneWay?: boolean | undefined;
    climbable?: boolean | undefined;
    water?: boolean | undefined;
    /**
     * The velocity of the air or water in it, before its rotation.
     */
    wind?: import("../core/values.js").Vec3 | undefined;
    /**
     * The acceleration toward that velocity.
     */
    windStrength?: number | undefined;
};
/**
 * An object's own traits, on top of those from above it that suit a solid, or a volume.
 * @param {Object3D} object
 * @param {{own: Traits, inherited: Traits, isVolume: boolean}} sources
 */
export function combineTraits(object: Object3D, { own, inherited, isVolume }: {
    own: Traits;
    inherited: Traits;
    isVolume: boolean;
}): {
    /**
     * Multiplies grip and braking on it: 0.1 is ice.
     */
    friction?: number | undefined;
    /**
     * It throws up what stands on it this high.
     */
    bounceHeight?: number | undefined;
    /**
     * The velocity of its surface, before its rotation.
     */
    conveyor?: import("../core/values.js").Vec3 | undefined;
    /**
     * It blocks only from above, with its faces that are wound to face up.
     */
    oneWay?: boolean | undefined;
    climbable?: boolean | undefined;
    water?: boolean | undefined;
    /**
     * The velocity of the air or water in it, before its rotation.
     */
    wind?: import("../core/values.js").Vec3 | undefined;
    /**
     * The acceleration toward that velocity.
     */
    windStrength?: number | undefined;
};
/**
 * @param {Traits} traits
 * @param {Quaternion} rotation
 */
export function turnTraits(traits: Traits, rotation: Quaternion): {
    /**
     * Multiplies grip and braking on it: 0.1 is ice.
     */
    friction?: number | undefined;
    /**
     * It throws up what stands on it this high.
     */
    bounceHeight?: number | undefined;
    /**
     * The velocity of its surface, before its rotation.
     */
    conveyor?: import("../core/values.js").Vec3 | undefined;
    /**
     * It blocks only from above, with its faces that are wound to face up.
     */
    oneWay?: boolean | undefined;
    climbable?: boolean | undefined;
    water?: boolean | undefined;
    /**
     * The velocity of the air or water in it, before its rotation.
     */
    wind?: import("../core/values.js").Vec3 | undefined;
    /**
     * The acceleration toward that velocity.
     */
    windStrength?: number | undefined;
};
export function needsVolume({ water, wind }: Traits): boolean;
export type Traits = Partial<import("../core/traits.js").Traits>;
import type { Object3D } from 'three';
import type { Matrix4 } from 'three';
import type { Quaternion } from 'three';
