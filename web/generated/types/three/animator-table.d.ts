import type { Body } from '../core/index.js';
export type State = Body['state'];
export type Role = {
    /**
     * What people call it, best first.
     */
    names: string;
    /**
     * Roles that stand in for it, best first. The last resort is `idle`.
     */
    like?: string[];
    /**
     * Metres a second that such a clip usually shows, at `USUAL_HEIGHT`.
     */
    speed?: number;
    /**
     * It has a role for each of `SIDES` too, such as `walkBack`.
     */
    isGait?: boolean;
    /**
     * It is no loop, and holds its last frame. One that
     * is to `finish` plays on into a fall, and one that is to `stretch` lasts as long as its move.
     */
    once?: 'hold' | 'finish' | 'stretch';
};
/** @import { Body } from '../core/index.js' */
/** @typedef {Body['state']} State */
/**
 * A part that a clip can play. Each state is one, and there are a few more.
 * @typedef {object} Role
 * @property {string} names What people call it, best first.
 * @property {string[]} [like] Roles that stand in for it, best first. The last resort is `idle`.
 * @property {number} [speed] Metres a second that such a clip usually shows, at `USUAL_HEIGHT`.
 * @property {boolean} [isGait] It has a role for each of `SIDES` too, such as `walkBack`.
 * @property {'hold' | 'finish' | 'stretch'} [once] It is no loop, and holds its last frame. One that
 *   is to `finish` plays on into a fall, and one that is to `stretch` lasts as long as its move.
 */
/** Metres. */
export declare const USUAL_HEIGHT = 1.8;
export declare const SIDES: readonly ['Back', 'Left', 'Right'];
/** @type {Record<string, Role>} Of two that fit a name equally well, the earlier has it. */
export declare const ROLES: Record<string, Role>;
/**
 * `blend` is the seconds that it takes to come in. A state plays the role of its own name, or
 * else mixes its `roles` by speed.
 * @type {Record<State, {blend: number, roles?: string[]}>}
 */
export declare const STATE_ROWS: Record<State, {
    blend: number;
    roles?: string[];
}>;
/**
 * Every role's name, each with its row. A gait's sides have the gait's.
 * @returns {[string, Role][]}
 */
export declare function listRoles(): [string, Role][];
