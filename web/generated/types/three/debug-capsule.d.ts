/** The body's own shape, as wires. */
export class DebugCapsule {
    object: LineSegments<BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>, LineBasicMaterial, import("three").Object3DEventMap>;
    /** @param {Shown} shown */
    draw({ body, feet, height }: Shown): void;
    #private;
}
import { BufferGeometry } from 'three';
import { LineBasicMaterial } from 'three';
import { LineSegments } from 'three';
import type { Shown } from './debug-view.js';
