/** @import { Quat, Vec3 } from '../core/index.js' */

/** @typedef {{position: Vec3, rotation: Quat}} Pose */

/** @type {(a: Vec3, b: Vec3, factor?: number) => Vec3} `a` plus `factor` times `b`. */
export const add = (a, b, factor = 1) => ({
  x: a.x + b.x * factor,
  y: a.y + b.y * factor,
  z: a.z + b.z * factor,
});

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const subtract = (a, b) => add(a, b, -1);

/** @type {(v: Vec3, factor: number) => Vec3} */
export const scale = (v, factor) => ({ x: v.x * factor, y: v.y * factor, z: v.z * factor });

/** @type {(a: Vec3, b: Vec3) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const cross = (a, b) => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

/** @type {(v: Vec3) => number} */
export const length = (v) => Math.sqrt(dot(v, v));

/** @type {(v: Vec3) => Vec3} Zero stays zero. */
export const normalize = (v) => scale(v, 1 / (length(v) || 1));

/** @type {(v: Vec3) => Vec3} */
export const flatten = (v) => ({ x: v.x, y: 0, z: v.z });

/** @type {(a: Quat, b: Quat) => number} */
const dot4 = (a, b) => dot(a, b) + a.w * b.w;

/** @type {(a: Quat, b: Quat) => number} */
export const angleBetween = (a, b) =>
  2 * Math.acos(Math.min(Math.abs(dot4(a, b)) / Math.sqrt(dot4(a, a) * dot4(b, b)), 1));

/**
 * Where something is in the world, given its pose on a parent.
 * @param {Pose} parent
 * @param {Pose} local
 * @returns {Pose}
 */
export function compose({ position, rotation: q }, { position: offset, rotation: r }) {
  const twist = scale(cross(q, offset), 2);
  const turned = add(add(offset, twist, q.w), cross(q, twist));
  const { x, y, z } = add(add(cross(q, r), r, q.w), q, r.w);
  return { position: add(position, turned), rotation: { x, y, z, w: q.w * r.w - dot(q, r) } };
}

/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} alpha
 * @returns {Pose}
 */
export function blend(from, to, alpha) {
  const [a, b] = [from.rotation, to.rotation];
  const share = dot4(a, b) < 0 ? -alpha : alpha; // by the shorter turn
  const axis = add(scale(a, 1 - alpha), b, share);
  const w = a.w * (1 - alpha) + b.w * share;
  const size = Math.sqrt(dot(axis, axis) + w * w);
  return {
    position: add(scale(from.position, 1 - alpha), to.position, alpha),
    rotation: { x: axis.x / size, y: axis.y / size, z: axis.z / size, w: w / size },
  };
}
