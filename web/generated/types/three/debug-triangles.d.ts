import { Group } from 'three';
import type { Shown } from './debug-view.js';
/** The triangles that the simulation holds near the body, coloured by whether it can walk them. */
export declare class DebugTriangles {
    #private;
    object: Group<import("three").Object3DEventMap>;
    constructor();
    /** @param {Shown} shown */
    draw({ body }: Shown): void;
}
