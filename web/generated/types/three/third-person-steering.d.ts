import type { Body, Camera } from '../core/index.js';
import type { Look } from './camera-mount.js';
export declare class Steering {
    #private;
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
    /**
     * A lock makes the body strafe. Between locks that is the game's to set, as for aiming.
     * @param {boolean} isLocked
     */
    setLocked(isLocked: boolean): void;
    afterStep(): void;
    /** @param {number} yaw */
    face(yaw: number): void;
    recenter(): void;
}
