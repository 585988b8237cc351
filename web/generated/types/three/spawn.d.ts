/**
 * The ground below the camera; with none there, the place that puts the eye at the camera.
 * @param {World} world
 * @param {Body} body
 * @param {Object3D} camera
 */
export function feetUnder(world: World, body: Body, camera: Object3D): import("../core/values.js").Vec3;
import type { World } from '../core/index.js';
import type { Body } from '../core/index.js';
import type { Object3D } from 'three';
