// How long a move will last, for a clip that is stretched over it.

/** @import { Body, World } from '../core/index.js' */

/**
 * @typedef {object} Span
 * @property {number} duration Seconds that the whole clip takes; 0 for its own time.
 * @property {number} start The share of the clip that the move leaves out.
 */

/** In the body's radii: enough to reach the edge of the wall that it is against. */
const PROBE_WIDTH = 1.25;

const DOWN = { x: 0, y: -1, z: 0 };

/**
 * Until a rising body is back at this height.
 * @param {Body} body
 * @returns {Span}
 */
export function spanOfJump({ velocity, tuning }) {
  const duration = (velocity.y / tuning.gravity) * (1 + tuning.fallGravityScale ** -0.5);
  return { duration, start: 0 };
}

/**
 * The clip is taken for a pull-up by the body's height and then in by its radius, so a lower ledge
 * starts it part way.
 * @param {World} world
 * @param {Body} body
 * @returns {Span}
 */
export function spanOfMantle(world, body) {
  const { feet, tuning } = body;
  const { height, radius, mantleSpeed } = tuning;
  const probe = PROBE_WIDTH * radius;
  const edge = world.castSphere({
    origin: { ...feet, y: feet.y + height + probe },
    direction: DOWN,
    radius: probe,
    maxDistance: height + probe,
    mask: body.collidesWith,
    ignore: body,
  });
  const rise = edge?.distance ? edge.point.y - feet.y : height;
  const length = height + radius;
  return { duration: length / mantleSpeed, start: Math.max(height - rise, 0) / length };
}
