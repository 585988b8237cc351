/** The triangles that the simulation holds near the body, coloured by whether it can walk them. */
export class DebugTriangles {
    object: Group<import("three").Object3DEventMap>;
    /** @param {Shown} shown */
    draw({ body }: Shown): void;
    #private;
}
import { Group } from 'three';
import type { Shown } from './debug-view.js';
