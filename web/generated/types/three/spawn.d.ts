import type { Object3D } from 'three';
import type { Body, World } from '../core/index.js';
/**
 * The ground below the camera; with none there, the place that puts the eye at the camera.
 * @param {World} world
 * @param {Body} body
 * @param {Object3D} camera
 */
export declare function feetUnder(world: World, body: Body, camera: Object3D): import("../core/values.js").Vec3;
