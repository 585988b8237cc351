import { BufferAttribute } from 'three';
import type { Object3D } from 'three';
/** @import { Object3D } from 'three' */
/** A material's options for showing through the level, whatever its fog and exposure. */
export declare const X_RAY: {
    transparent: boolean;
    depthTest: boolean;
    depthWrite: boolean;
    fog: boolean;
    toneMapped: boolean;
};
/**
 * @template {Object3D} T
 * @param {T} object
 * @param {number} order Higher covers lower.
 */
export declare function asOverlay<T extends Object3D>(object: T, order: number): T;
/** @param {number} count Of vertices, each with three numbers. */
export declare function changingAttribute(count: number): BufferAttribute<import("three").BufferAttributeEventMap>;
