import type { Motion, Motions } from './animator-motions.js';
export type Travel = {
    forward: number;
    right: number;
};
/**
 * @param {Motions} motions
 * @param {string[]} roles
 * @param {Travel} travel
 * @returns {{shares: Map<Motion, number>, cadence: number}} The cadence is in cycles a second.
 */
export declare function mixFor(motions: Motions, roles: string[], { forward, right }: Travel): {
    shares: Map<Motion, number>;
    cadence: number;
};
