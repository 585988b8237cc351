import { Matrix4, Object3D } from 'three';
/**
 * @param {Object3D} object
 * @param {Matrix4} parentMatrix The current world matrix of its parent.
 * @param {Matrix4} [target]
 */
export declare function childWorldMatrix(object: Object3D, parentMatrix: Matrix4, target?: Matrix4): Matrix4;
/**
 * @param {Object3D} object
 * @param {Matrix4} [target]
 * @returns {Matrix4}
 */
export declare function currentWorldMatrix(object: Object3D, target?: Matrix4): Matrix4;
