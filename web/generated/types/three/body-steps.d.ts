import type { Body, World } from '../core/index.js';
export type BodyHooks = {
    beforeFrame?: (dt: number, lag: number) => void;
    /**
     * Before a step that moves the body.
     */
    begin?: (dt: number) => void;
    /**
     * Before a step that leaves it out.
     */
    skip?: () => void;
    /**
     * After a step that moved it.
     */
    finish?: (dt: number) => void;
    draw?: (alpha: number) => void;
};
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
export declare function isStepped(body: Body, bodies: readonly Body[] | undefined): boolean;
/**
 * @param {Pick<World, 'listen'>} steps
 * @param {Body} body
 * @param {BodyHooks} hooks
 * @returns {() => void} Stops listening.
 */
export declare function listenToBody(steps: Pick<World, 'listen'>, body: Body, { beforeFrame, begin, skip, finish, draw }: BodyHooks): () => void;
