import { Vector3 } from 'three';
import type { Body, Camera } from '../core/index.js';
export declare class Shot {
    #private;
    position: Vector3;
    yaw: number;
    pitch: number;
    opacity: number;
    /** @type {Camera['target']} */
    target: Camera['target'];
    targetPoint: Vector3;
    /**
     * @param {Camera} follow
     * @param {Body} body
     */
    read({ position, yaw, pitch, opacity, target, targetPoint }: Camera, { eye }: Body): void;
    /**
     * @param {Shot} start
     * @param {Shot} end
     * @param {number} alpha
     */
    blend(start: Shot, end: Shot, alpha: number): void;
}
