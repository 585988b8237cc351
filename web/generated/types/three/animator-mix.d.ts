/**
 * @param {Motions} motions
 * @param {string[]} roles
 * @param {Travel} travel
 * @returns {{shares: Map<Motion, number>, cadence: number}} The cadence is in cycles a second.
 */
export function mixFor(motions: Motions, roles: string[], { forward, right }: Travel): {
    shares: Map<Motion, number>;
    cadence: number;
};
/**
 * In body heights a second, as the body sees it.
 */
export type Travel = {
    forward: number;
    right: number;
};
import type { Motions } from './animator-motions.js';
import type { Motion } from './animator-motions.js';
