export class Steering {
    /**
     * @param {Body} body
     * @param {Camera} follow
     * @param {Look} look
     */
    constructor(body: Body, follow: Camera, look: Look);
    /**
     * @param {number} dt
     * @param {number} lag
     */
    beforeFrame(dt: number, lag: number): void;
    /** @param {number} dt */
    beforeStep(dt: number): void;
    afterStep(): void;
    /** @param {number} yaw */
    face(yaw: number): void;
    recenter(): void;
    #private;
}
import type { Body } from '../core/index.js';
import type { Camera } from '../core/index.js';
import type { Look } from './camera-mount.js';
