export class LastStep {
    /** @param {Body} body */
    constructor(body: Body);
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
    #private;
}
declare class Moment {
    eye: Vector3;
    headBob: number;
    landingCameraDip: number;
    slideCameraDip: number;
    fovKick: number;
    /** Radians that the ground has yet to turn the body by the end of the step. */
    turnLeft: number;
    /** @param {Body} body */
    read(body: Body): void;
}
import type { Body } from '../core/index.js';
import { Vector3 } from 'three';
export {};
