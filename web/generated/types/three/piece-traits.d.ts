import type { Matrix4, Object3D, Quaternion } from 'three';
export type Traits = Partial<import('../core/traits.js').Traits>;
/** @param {Traits} traits */
export declare const needsVolume: ({ water, wind }: Traits) => boolean;
/**
 * Blender and glTF disagree on Y and Z, so a mark aims along the object's X or else straight up.
 * @param {Object3D} object
 * @param {Matrix4} matrix Its world matrix.
 * @param {import('./marks.js').Marks} marks
 * @returns {Traits}
 */
export declare function traitsOfMarks(object: Object3D, matrix: Matrix4, marks: import('./marks.js').Marks): Traits;
/**
 * @param {Traits} traits With velocities in the object's own space.
 * @param {Matrix4} matrix Its world matrix.
 */
export declare function traitsOfOption(traits: Traits, matrix: Matrix4): {
    friction?: number | undefined;
    bounceHeight?: number | undefined;
    conveyor?: import("../core/values.js").Vec3 | undefined;
    oneWay?: boolean | undefined;
    climbable?: boolean | undefined;
    water?: boolean | undefined;
    wind?: import("../core/values.js").Vec3 | undefined;
    windStrength?: number | undefined;
};
/**
 * An object's own traits, on top of those from above it that suit a solid, or a volume.
 * @param {Object3D} object
 * @param {{own: Traits, inherited: Traits, isVolume: boolean}} sources
 */
export declare function combineTraits(object: Object3D, { own, inherited, isVolume }: {
    own: Traits;
    inherited: Traits;
    isVolume: boolean;
}): {
    friction?: number | undefined;
    bounceHeight?: number | undefined;
    conveyor?: import("../core/values.js").Vec3 | undefined;
    oneWay?: boolean | undefined;
    climbable?: boolean | undefined;
    water?: boolean | undefined;
    wind?: import("../core/values.js").Vec3 | undefined;
    windStrength?: number | undefined;
};
/**
 * @param {Traits} traits
 * @param {Quaternion} rotation
 */
export declare function turnTraits(traits: Traits, rotation: Quaternion): {
    friction?: number | undefined;
    bounceHeight?: number | undefined;
    conveyor?: import("../core/values.js").Vec3 | undefined;
    oneWay?: boolean | undefined;
    climbable?: boolean | undefined;
    water?: boolean | undefined;
    wind?: import("../core/values.js").Vec3 | undefined;
    windStrength?: number | undefined;
};
