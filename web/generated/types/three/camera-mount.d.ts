import type { Object3D, Vector3 } from 'three';
export type Look = {
    /**
     * Radians. 0 faces -Z; more turns left.
     */
    yaw: number;
    /**
     * Radians. More looks up.
     */
    pitch: number;
};
/**
 * Where a camera faces, in the world.
 * @param {Object3D} camera
 * @returns {Look}
 */
export declare function lookOf(camera: Object3D): Look;
export declare class CameraMount {
    #private;
    /** @param {Object3D} camera */
    constructor(camera: Object3D);
    /**
     * @param {Vector3} position In the world.
     * @param {Look | null} look Null leaves the rotation alone.
     */
    place(position: Vector3, look: Look | null): void;
    /**
     * @param {number} kick Radians to add to the field of view.
     * @param {number} [room] Metres. `near` is lowered until its plane's corners are no further away.
     */
    setLens(kick: number, room?: number): void;
}
