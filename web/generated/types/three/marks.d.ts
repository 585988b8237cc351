import type { Object3D } from 'three';
/** @import { Object3D } from 'three' */
declare const MARKS: readonly ['ignore', 'moving', 'trigger', 'ice', 'conveyor', 'trampoline', 'oneWay', 'climbable', 'water', 'geyser', 'wind'];
export type Mark = (typeof MARKS)[number];
export type Marks = {
    [M in Mark]?: M extends keyof typeof AMOUNTS ? number : true;
};
/** @typedef {(typeof MARKS)[number]} Mark */
/** @typedef {{[M in Mark]?: M extends keyof typeof AMOUNTS ? number : true}} Marks */
/** The property that may hold a mark's number, the default and the least. */
declare const AMOUNTS: {
    readonly ice: readonly ['friction', 0.1, 0.01];
    readonly conveyor: readonly ['conveyorSpeed', 3, number];
    readonly trampoline: readonly ['bounceHeight', 4, 0];
    readonly geyser: readonly ['geyserSpeed', 10, 0];
    readonly wind: readonly ['windSpeed', 4, number];
};
/**
 * The object's own marks, each with its number, or with true if it takes none.
 * @param {Object3D} object
 * @returns {Marks}
 */
export declare function marksOf(object: Object3D): Marks;
/**
 * A property that was typed as a number or as text.
 * @param {Object3D} object
 * @param {string} name
 * @param {number} min
 */
export declare function numberOf(object: Object3D, name: string, min: number): number | undefined;
export {};
