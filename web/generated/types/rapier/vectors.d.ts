/**
 * Where something is in the world, given its pose on a parent.
 * @param {Pose} parent
 * @param {Pose} local
 * @returns {Pose}
 */
export function compose({ position, rotation: q }: Pose, { position: offset, rotation: r }: Pose): Pose;
/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} alpha
 * @returns {Pose}
 */
export function blend(from: Pose, to: Pose, alpha: number): Pose;
/** @import { Quat, Vec3 } from '../core/index.js' */
/** @typedef {{position: Vec3, rotation: Quat}} Pose */
/** @type {(a: Vec3, b: Vec3, factor?: number) => Vec3} `a` plus `factor` times `b`. */
export const add: (a: Vec3, b: Vec3, factor?: number) => Vec3;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const subtract: (a: Vec3, b: Vec3) => Vec3;
/** @type {(v: Vec3, factor: number) => Vec3} */
export const scale: (v: Vec3, factor: number) => Vec3;
/** @type {(a: Vec3, b: Vec3) => number} */
export const dot: (a: Vec3, b: Vec3) => number;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const cross: (a: Vec3, b: Vec3) => Vec3;
/** @type {(v: Vec3) => number} */
export const length: (v: Vec3) => number;
/** @type {(v: Vec3) => Vec3} Zero stays zero. */
export const normalize: (v: Vec3) => Vec3;
/** @type {(v: Vec3) => Vec3} */
export const flatten: (v: Vec3) => Vec3;
/** @type {(a: Quat, b: Quat) => number} */
export const angleBetween: (a: Quat, b: Quat) => number;
export type Pose = {
    position: Vec3;
    rotation: Quat;
};
import type { Vec3 } from '../core/index.js';
import type { Quat } from '../core/index.js';
