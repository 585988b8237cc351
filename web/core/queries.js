// The options of each query, checked and laid out for C, and its hits copied back.
import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { requireBoolean, requireNumber, requireOptions } from './checks.js';
import { NO_ROTATION, readVec3, requireBits, writeQuat, writeVec3 } from './values.js';

/** @import { Body } from './body.js' */
/** @import { Registry } from './registry.js' */
/** @import { Solid } from './solid.js' */
/** @import { Quat, Vec3 } from './values.js' */

/**
 * @typedef {object} Filter
 * @property {number} [mask] Bits. Only what has one of them in its `layer` is found.
 * @property {Body | null} [ignore] A body to leave out, such as the one that asks.
 */

/**
 * `direction` has any length but zero, and `maxDistance` is unlimited by default. With `all`, the
 * result is a list, nearest first, of the first hit on each thing in the way.
 * @typedef {Filter & {origin: Vec3, direction: Vec3, maxDistance?: number, all?: boolean}} Cast
 */

/** @typedef {{radius: number}} Sphere */
/** @typedef {{radius: number, height: number, rotation?: Quat}} Capsule Tip to tip along y, about its centre. */
/** @typedef {Filter & {position: Vec3}} Overlap */
/** @typedef {Filter & {position: Vec3, maxDistance?: number}} Closest */

/**
 * @template {Cast} C
 * @typedef {C extends {all: true} ? Hit[] : C extends {all?: false} | {origin: Vec3, all?: undefined} ? Hit | null : Hit[] | Hit | null} CastResult
 */

/**
 * @typedef {object} Hit
 * @property {number} distance How far a cast went, or how far away a closest point is.
 * @property {number} depth How far in an overlap is, or a cast started; otherwise 0.
 * @property {Vec3} point On the surface.
 * @property {Vec3} normal Of the contact, away from what was hit.
 * @property {Vec3} faceNormal Of the surface itself, which at an edge is not the contact's.
 * @property {Solid | null} solid What was hit, if a solid.
 * @property {Body | null} body What was hit, if a body.
 * @property {number} triangle Its index in a mesh as given, or in a heightfield's grid; otherwise 0.
 */

const CAST = ['origin', 'direction', 'maxDistance', 'all', 'mask', 'ignore'];
const OVERLAP = ['position', 'mask', 'ignore'];
const CAPSULE = ['radius', 'height', 'rotation'];

/**
 * @param {string} action
 * @param {number} cFunction
 * @param {string[]} names
 */
function defineQuery(action, cFunction, names) {
  const isCast = names.includes('direction');
  const hasShape = names.includes('radius');
  const isCapsule = names.includes('height');

  /**
   * @param {Registry} registry
   * @param {any} options
   * @returns {any}
   */
  return (registry, options) => {
    requireOptions(action, options, names);
    const {
      maxDistance = Infinity,
      mask = abi.ALL_LAYERS,
      ignore = null,
      all = hasShape && !isCast,
    } = options;
    const { engine, world } = registry;
    const { view, argument: query } = engine;

    if (isCast) writeCourse(view, query, options);
    else writeVec3(view, query + abi.QUERY_AT_ORIGIN, 'position', options.position);
    if (hasShape) writeShape(view, query, options, isCapsule);
    if (maxDistance !== Infinity) requireNumber('maxDistance', maxDistance, 0);
    view.setFloat64(query + abi.QUERY_AT_MAX_DISTANCE, maxDistance, true);
    view.setUint32(query + abi.QUERY_AT_MASK, requireBits('mask', mask), true);
    view.setUint32(
      query + abi.QUERY_AT_IGNORE,
      ignore === null ? 0 : registry.claimOf('ignore', 'body', ignore).id,
      true,
    );
    view.setUint8(query + abi.QUERY_AT_WANTS_ALL, requireBoolean('all', all) ? 1 : 0);

    engine.check(action, engine.c[cFunction](world, query, engine.result));
    const first = engine.view.getUint32(engine.result + abi.HITS_AT_ITEMS, true);
    const length = engine.view.getUint32(engine.result + abi.HITS_AT_COUNT, true);
    if (!all) return length > 0 ? readHit(registry, first) : null;
    return Array.from({ length }, (_, i) => readHit(registry, first + i * abi.HIT_SIZE));
  };
}

/**
 * @param {DataView} view
 * @param {number} query
 * @param {Cast} cast
 */
function writeCourse(view, query, { origin, direction }) {
  writeVec3(view, query + abi.QUERY_AT_ORIGIN, 'origin', origin);
  writeVec3(view, query + abi.QUERY_AT_DIRECTION, 'direction', direction, Infinity);
  if (direction.x === 0 && direction.y === 0 && direction.z === 0) {
    throw new RangeError('direction must have a length, got 0, 0, 0');
  }
}

/**
 * @param {DataView} view
 * @param {number} query
 * @param {Capsule} shape
 * @param {boolean} isCapsule
 */
function writeShape(view, query, { radius, height, rotation = NO_ROTATION }, isCapsule) {
  requireNumber('radius', radius, abi.MIN_QUERY_RADIUS, abi.MAX_QUERY_SIZE / 2);
  if (isCapsule) requireNumber('height', height, 2 * radius, abi.MAX_QUERY_SIZE);
  view.setFloat64(query + abi.QUERY_AT_RADIUS, radius, true);
  view.setFloat64(query + abi.QUERY_AT_HEIGHT, isCapsule ? height : 2 * radius, true);
  writeQuat(view, query + abi.QUERY_AT_ROTATION, 'rotation', rotation);
}

/**
 * @param {Registry} registry
 * @param {number} at
 * @returns {Hit}
 */
function readHit(registry, at) {
  const { view } = registry.engine;
  const solid = registry.solidAt(at + abi.HIT_AT_SOLID);
  return {
    distance: view.getFloat64(at + abi.HIT_AT_DISTANCE, true),
    depth: view.getFloat64(at + abi.HIT_AT_DEPTH, true),
    point: readVec3(view, at + abi.HIT_AT_POINT),
    normal: readVec3(view, at + abi.HIT_AT_NORMAL),
    faceNormal: readVec3(view, at + abi.HIT_AT_FACE_NORMAL),
    solid,
    body: solid ? null : registry.bodyAt(at + abi.HIT_AT_BODY),
    triangle: view.getUint32(at + abi.HIT_AT_TRIANGLE, true),
  };
}

export const castRay = defineQuery('castRay', fn.sf_world_cast_ray, CAST);
export const castSphere = defineQuery('castSphere', fn.sf_world_cast_capsule, [...CAST, 'radius']);
export const castCapsule = defineQuery('castCapsule', fn.sf_world_cast_capsule, [
  ...CAST,
  ...CAPSULE,
]);
export const overlapSphere = defineQuery('overlapSphere', fn.sf_world_overlap_capsule, [
  ...OVERLAP,
  'radius',
]);
export const overlapCapsule = defineQuery('overlapCapsule', fn.sf_world_overlap_capsule, [
  ...OVERLAP,
  ...CAPSULE,
]);
export const closestPoint = defineQuery('closestPoint', fn.sf_world_closest_point, [
  ...OVERLAP,
  'maxDistance',
]);
