/** Normals of the surfaces that a body touches, as solid arrows that travel with it. */
export class DebugArrows {
    /**
     * @param {{color: number, length: number, ringRadius: number, order: number}} style
     * @param {(body: Body) => {point: Vec3, normal: Vec3}[]} read
     */
    constructor({ color, length, ringRadius, order }: {
        color: number;
        length: number;
        ringRadius: number;
        order: number;
    }, read: (body: Body) => {
        point: Vec3;
        normal: Vec3;
    }[]);
    object: Group<import("three").Object3DEventMap>;
    /** @param {Shown} shown */
    draw({ body, feet }: Shown): void;
    #private;
}
import { Group } from 'three';
import type { Shown } from './debug-view.js';
import type { Body } from '../core/index.js';
import type { Vec3 } from '../core/index.js';
