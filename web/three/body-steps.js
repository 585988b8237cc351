// A world's steps, as they concern one body.

/** @import { Body, World } from '../core/index.js' */

/**
 * Only `draw` is still called once the body is removed.
 * @typedef {object} BodyHooks
 * @property {(dt: number, lag: number) => void} [beforeFrame]
 * @property {(dt: number) => void} [begin] Before a step that moves the body.
 * @property {() => void} [skip] Before a step that leaves it out.
 * @property {(dt: number) => void} [finish] After a step that moved it.
 * @property {(alpha: number) => void} [draw]
 */

/**
 * @param {Body} body
 * @param {readonly Body[] | undefined} bodies The step's list, if it has one.
 */
export function isStepped(body, bodies) {
  return !body.isRemoved && (bodies?.includes(body) ?? true);
}

/**
 * @param {Pick<World, 'listen'>} steps
 * @param {Body} body
 * @param {BodyHooks} hooks
 * @returns {() => void} Stops listening.
 */
export function listenToBody(steps, body, { beforeFrame, begin, skip, finish, draw }) {
  return steps.listen({
    beforeFrame(dt, lag) {
      if (!body.isRemoved) beforeFrame?.(dt, lag);
    },
    beforeStep(dt, bodies) {
      if (isStepped(body, bodies)) begin?.(dt);
      else if (!body.isRemoved) skip?.();
    },
    afterStep(dt, bodies) {
      if (isStepped(body, bodies)) finish?.(dt);
    },
    draw,
  });
}
