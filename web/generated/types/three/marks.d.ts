/**
 * The object's own marks, each with its number, or with true if it takes none.
 * @param {Object3D} object
 * @returns {Marks}
 */
export function marksOf(object: Object3D): Marks;
/**
 * A property that was typed as a number or as text.
 * @param {Object3D} object
 * @param {string} name
 * @param {number} min
 */
export function numberOf(object: Object3D, name: string, min: number): number | undefined;
export type Mark = (typeof MARKS)[number];
export type Marks = { [M in Mark]?: M extends keyof typeof AMOUNTS ? number : true; };
import type { Object3D } from 'three';
/** @import { Object3D } from 'three' */
declare const MARKS: readonly ["ignore", "moving", "trigger", "ice", "conveyor", "trampoline", "oneWay", "climbable", "water", "geyser", "wind"];
declare namespace AMOUNTS {
    let ice: readonly ["friction", 0.1, 0.01];
    let conveyor: readonly ["conveyorSpeed", 3, number];
    let trampoline: readonly ["bounceHeight", 4, 0];
    let geyser: readonly ["geyserSpeed", 10, 0];
    let wind: readonly ["windSpeed", 4, number];
}
export {};
