import * as abi from '../generated/abi.js';
import { requireNumber, requireOptions } from './checks.js';
import { readVec3, requireBits, writeVec3 } from './values.js';

/** @import { Body } from './body.js' */
/** @import { Registry } from './registry.js' */
/** @import { Solid } from './solid.js' */
/** @import { Vec3 } from './values.js' */

/**
 * @typedef {object} Ray
 * @property {Vec3} origin
 * @property {Vec3} direction Any length but zero.
 * @property {number} [maxDistance] No limit by default.
 * @property {number} [mask] Bits. Only what has one of them in its `layer` is hit.
 */

/**
 * @typedef {object} RayHit
 * @property {number} distance
 * @property {Vec3} point
 * @property {Vec3} normal Against the ray.
 * @property {Solid | null} solid What was hit, if a solid.
 * @property {Body | null} body What was hit, if a body.
 * @property {number} triangle Its index in a mesh as given; otherwise 0.
 */

const NAMES = ['origin', 'direction', 'maxDistance', 'mask'];

/**
 * @param {Registry} registry
 * @param {Ray} ray
 * @returns {RayHit | null}
 */
export function castRay(registry, ray) {
  requireOptions('castRay', ray, NAMES);
  const { origin, direction, maxDistance = Infinity, mask = abi.ALL_LAYERS } = ray;
  const { engine, world } = registry;
  const { view, argument, result: hit } = engine;

  writeVec3(view, argument + abi.RAY_AT_ORIGIN, 'origin', origin);
  writeVec3(view, argument + abi.RAY_AT_DIRECTION, 'direction', direction, Infinity);
  if (direction.x === 0 && direction.y === 0 && direction.z === 0) {
    throw new RangeError('direction must have a length, got 0, 0, 0');
  }
  if (maxDistance !== Infinity) requireNumber('maxDistance', maxDistance, 0);
  view.setFloat64(argument + abi.RAY_AT_MAX_DISTANCE, maxDistance, true);
  view.setUint32(argument + abi.RAY_AT_MASK, requireBits('mask', mask), true);
  engine.check('castRay', engine.c.sf_world_cast_ray(world, argument, hit));

  const solid = registry.solidAt(hit + abi.RAY_HIT_AT_SOLID);
  const body = solid
    ? null
    : (registry.bodies.get(view.getUint32(hit + abi.RAY_HIT_AT_BODY, true)) ?? null);
  if (!solid && !body) return null;
  return {
    distance: view.getFloat64(hit + abi.RAY_HIT_AT_DISTANCE, true),
    point: readVec3(view, hit + abi.RAY_HIT_AT_POINT),
    normal: readVec3(view, hit + abi.RAY_HIT_AT_NORMAL),
    solid,
    body,
    triangle: view.getUint32(hit + abi.RAY_HIT_AT_TRIANGLE, true),
  };
}
