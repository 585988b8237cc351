import { Vector3 } from 'three';
import { Shot } from './third-person-shot.js';
import type { Body, Camera } from '../core/index.js';
declare class Moment {
    eye: Vector3;
    feet: Vector3;
    height: number;
    headBob: number;
    landingCameraDip: number;
    slideCameraDip: number;
    fovKick: number;
    /** Radians that the ground has yet to turn the body by the end of the step. */
    turnLeft: number;
    shot: Shot;
    /**
     * @param {Body} body
     * @param {Camera} [follow]
     */
    read(body: Body, follow?: Camera): void;
}
export declare class LastStep {
    #private;
    /**
     * @param {Body} body
     * @param {Camera} [follow] The body's, to fill in each moment's `shot`.
     */
    constructor(body: Body, follow?: Camera);
    /** Where the step began; or where it ended, if the body was teleported in it. */
    get startFeet(): Vector3;
    begin(): void;
    /** @param {number} dt */
    finish(dt: number): void;
    /**
     * For a step that left the body out. A game may step its bodies in turn and then draw, so the
     * body's own step is kept until it has been shown; kept any longer, it would play over and over.
     */
    skip(): void;
    /**
     * The result is reused by the next call.
     * @param {number} alpha From 0, the start of the step, to 1, its end.
     */
    at(alpha: number): Moment;
}
export {};
