import type { Object3D } from 'three';
import type { World } from '../core/index.js';
/** @import { Object3D } from 'three' */
/** @import { World } from '../core/index.js' */
/**
 * An object as text for an error message.
 * @param {Object3D} object
 */
export declare function nameOf(object: Object3D): string;
/** @param {any} value */
export declare function requireObject3D(value: any, name?: string): void;
/**
 * @param {World} world
 * @param {unknown} body
 */
export declare function requireBody(world: World, body: unknown): void;
/** @param {any} camera */
export declare function requireCamera(camera: any): void;
/**
 * @param {string} name
 * @param {any} look
 */
export declare function requireLook(name: string, look: any): void;
