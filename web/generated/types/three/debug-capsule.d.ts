import { BufferGeometry, LineBasicMaterial, LineSegments } from 'three';
import type { Shown } from './debug-view.js';
/** The body's own shape, as wires. */
export declare class DebugCapsule {
    #private;
    object: LineSegments<BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>, LineBasicMaterial, import("three").Object3DEventMap>;
    constructor();
    /** @param {Shown} shown */
    draw({ body, feet, height }: Shown): void;
}
