import { Group } from 'three';
import type { Body, Vec3 } from '../core/index.js';
import type { Shown } from './debug-view.js';
/** Normals of the surfaces that a body touches, as solid arrows that travel with it. */
export declare class DebugArrows {
    #private;
    object: Group<import("three").Object3DEventMap>;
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
    /** @param {Shown} shown */
    draw({ body, feet }: Shown): void;
}
