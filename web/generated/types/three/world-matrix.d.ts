/**
 * @param {Object3D} object
 * @param {Matrix4} parentMatrix The current world matrix of its parent.
 * @param {Matrix4} [target]
 */
export function childWorldMatrix(object: Object3D, parentMatrix: Matrix4, target?: Matrix4): Matrix4;
/**
 * @param {Object3D} object
 * @param {Matrix4} [target]
 * @returns {Matrix4}
 */
export function currentWorldMatrix(object: Object3D, target?: Matrix4): Matrix4;
import { Object3D } from 'three';
import { Matrix4 } from 'three';
