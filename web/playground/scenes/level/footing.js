// Whether a body can stand at a point of a floor.

import { Vector3 } from 'three';

/** @typedef {Pick<import('surefoot').Tuning, 'radius' | 'height' | 'crouchHeight'>} Shape */

/** The layer of a level's solids, which leaves out bodies. */
export const LEVEL = 1;

export const DOWN = new Vector3(0, -1, 0);

/** Of the radius. On a slope of 45 degrees, a capsule's tip is 0.41 radii above the ground. */
const LIFT = 0.5;

/** Metres. Resting this far up, a body is not taken to be in the floor. */
const CLEARANCE = 0.005;

/**
 * Where the feet would rest, or null with no room to stand or nothing within `drop` to stand on.
 * @param {import('surefoot').World} world
 * @param {import('surefoot').Vec3} point
 * @param {Shape} shape
 * @param {number} [drop] Metres.
 */
export function footingAt(world, point, { radius, height }, drop = radius) {
  const lift = LIFT * radius;
  const origin = { x: point.x, y: point.y + lift + height / 2, z: point.z };
  const capsule = { origin, radius, height, mask: LEVEL };
  const hit = world.castCapsule({ ...capsule, direction: DOWN, maxDistance: lift + drop });
  if (!hit || hit.distance === 0) return null;
  return new Vector3().copy(point).setY(point.y + lift - hit.distance + CLEARANCE);
}
