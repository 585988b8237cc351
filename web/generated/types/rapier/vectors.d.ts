/** @import { Quat, Vec3 } from '../core/index.js' */
import type { Quat, Vec3 } from '../core/index.js';
export type Pose = {
    position: Vec3;
    rotation: Quat;
};
/** @typedef {{position: Vec3, rotation: Quat}} Pose */
/** @type {(a: Vec3, b: Vec3, factor?: number) => Vec3} `a` plus `factor` times `b`. */
export declare const add: (a: Vec3, b: Vec3, factor?: number) => Vec3;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export declare const subtract: (a: Vec3, b: Vec3) => Vec3;
/** @type {(v: Vec3, factor: number) => Vec3} */
export declare const scale: (v: Vec3, factor: number) => Vec3;
/** @type {(a: Vec3, b: Vec3) => number} */
export declare const dot: (a: Vec3, b: Vec3) => number;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export declare const cross: (a: Vec3, b: Vec3) => Vec3;
/** @type {(v: Vec3) => number} */
export declare const length: (v: Vec3) => number;
/** @type {(v: Vec3) => Vec3} Zero stays zero. */
export declare const normalize: (v: Vec3) => Vec3;
/** @type {(v: Vec3) => Vec3} */
export declare const flatten: (v: Vec3) => Vec3;
/** @type {(a: Quat, b: Quat) => number} */
export declare const angleBetween: (a: Quat, b: Quat) => number;
/**
 * Where something is in the world, given its pose on a parent.
 * @param {Pose} parent
 * @param {Pose} local
 * @returns {Pose}
 */
export declare function compose({ position, rotation: q }: Pose, { position: offset, rotation: r }: Pose): Pose;
/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} alpha
 * @returns {Pose}
 */
export declare function blend(from: Pose, to: Pose, alpha: number): Pose;
