import * as abi from '../generated/abi.js';
import type { Body } from './body.js';
import type { BodyInput } from './body-input.js';
import type { Registry } from './registry.js';
export type CrowdInput = {
    [name in keyof BodyInput]?: ArrayLike<number>;
};
export type CrowdOutput = {
    [name in keyof typeof OUTPUTS]?: {
        length: number;
        [index: number]: number;
    };
};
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
export declare const states: readonly abi.State[];
/** Each is its offset, and how many doubles it has; 0 for a byte. */
declare const OUTPUTS: {
    feet: number[];
    eye: number[];
    velocity: number[];
    groundNormal: number[];
    height: number[];
    facing: number[];
    turned: number[];
    state: number[];
    isGrounded: number[];
};
/**
 * @param {Registry} registry
 * @param {readonly Body[]} bodies
 * @param {CrowdInput} inputs
 */
export declare function setInputs(registry: Registry, bodies: readonly Body[], inputs: CrowdInput): void;
/**
 * @param {Registry} registry
 * @param {readonly Body[]} bodies
 * @param {CrowdOutput} outputs
 */
export declare function readBodies(registry: Registry, bodies: readonly Body[], outputs: CrowdOutput): void;
export {};
