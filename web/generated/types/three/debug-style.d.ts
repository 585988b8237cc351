/**
 * @template {Object3D} T
 * @param {T} object
 * @param {number} order Higher covers lower.
 */
export function asOverlay<T extends Object3D>(object: T, order: number): T;
/** @param {number} count Of vertices, each with three numbers. */
export function changingAttribute(count: number): BufferAttribute<import("three").BufferAttributeEventMap>;
export namespace X_RAY {
    let transparent: boolean;
    let depthTest: boolean;
    let depthWrite: boolean;
    let fog: boolean;
    let toneMapped: boolean;
}
import type { Object3D } from 'three';
import { BufferAttribute } from 'three';
