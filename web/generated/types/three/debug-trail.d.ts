import { Group, Vector3 } from 'three';
import type { Body } from '../core/index.js';
import type { Shown } from './debug-view.js';
/** Where the feet have been: a ring of separate segments, so that a teleport can leave a gap. */
export declare class DebugTrail {
    #private;
    object: Group<import("three").Object3DEventMap>;
    constructor();
    clear(): void;
    /**
     * @param {Vector3} from
     * @param {Body} body At the end of the step.
     * @param {number} dt
     */
    addStep(from: Vector3, body: Body, dt: number): void;
    /** @param {Shown} shown */
    draw({ alpha }: Shown): void;
}
