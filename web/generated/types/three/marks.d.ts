/** @param {Object3D} object */
export function markOf(object: Object3D): "ignore" | "moving" | "trigger" | null;
import type { Object3D } from 'three';
