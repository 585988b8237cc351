/**
 * @param {Registry} registry
 * @param {readonly Body[]} bodies
 * @param {CrowdInput} inputs
 */
export function setInputs(registry: Registry, bodies: readonly Body[], inputs: CrowdInput): void;
/**
 * @param {Registry} registry
 * @param {readonly Body[]} bodies
 * @param {CrowdOutput} outputs
 */
export function readBodies(registry: Registry, bodies: readonly Body[], outputs: CrowdOutput): void;
/** @import { Body } from './body.js' */
/** @import { BodyInput } from './body-input.js' */
/** @import { Registry } from './registry.js' */
/**
 * One value a body for each name given. A button is 0 or 1.
 * @typedef {{[name in keyof BodyInput]?: ArrayLike<number>}} CrowdInput
 */
/**
 * Arrays to fill: three values a body for a vector, and one for the rest. `state` is an index
 * into `states`, and a boolean is 0 or 1.
 * @typedef {{[name in keyof typeof OUTPUTS]?: {length: number, [index: number]: number}}} CrowdOutput
 */
/** The name of each state, by its number in `readBodies`. */
export const states: readonly abi.State[];
/**
 * One value a body for each name given. A button is 0 or 1.
 */
export type CrowdInput = { [name in keyof BodyInput]?: ArrayLike<number>; };
/**
 * Arrays to fill: three values a body for a vector, and one for the rest. `state` is an index
 * into `states`, and a boolean is 0 or 1.
 */
export type CrowdOutput = { [name in keyof typeof OUTPUTS]?: {
    length: number;
    [index: number]: number;
}; };
import type { Registry } from './registry.js';
import type { Body } from './body.js';
import * as abi from '../generated/abi.js';
import type { BodyInput } from './body-input.js';
declare namespace OUTPUTS {
    let feet: number[];
    let eye: number[];
    let velocity: number[];
    let groundNormal: number[];
    let height: number[];
    let facing: number[];
    let turned: number[];
    let state: number[];
    let isGrounded: number[];
}
export {};
