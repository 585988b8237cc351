import { Group } from 'three';
import type { Vector3 } from 'three';
import type { Body, World } from '../core/index.js';
export type DebugParts = Record<'capsule' | 'contacts' | 'groundNormal' | 'triangles' | 'trail', boolean>;
export type DebugOptions = {
    body: Body;
    /**
     * All are on by default.
     */
    parts?: Partial<DebugParts>;
};
export type Shown = {
    body: Body;
    feet: Vector3;
    height: number;
    alpha: number;
};
export declare class DebugView {
    #private;
    /**
     * Add it to the scene. It draws in world space, so its parents must not be transformed.
     * @readonly
     */
    readonly object: Group<import("three").Object3DEventMap>;
    /**
     * @param {World} world
     * @param {DebugOptions} options
     */
    constructor(world: World, options: DebugOptions);
    /** Frozen. */
    get parts(): Readonly<DebugParts>;
    /**
     * Switches the given parts and keeps the rest. Switching the trail off clears it.
     * @param {Partial<DebugParts>} changes
     */
    setParts(changes: Partial<DebugParts>): void;
    /** Every step does this too; it is for a change made after the step. */
    redraw(): void;
    /** Takes `object` out of the scene, and frees its geometries and materials. */
    dispose(): void;
}
/**
 * Draws a body's capsule, contacts, ground normal, nearby triangles and trail whenever the world
 * steps or draws.
 * @param {World} world
 * @param {DebugOptions} options
 */
export declare function createDebugView(world: World, options: DebugOptions): DebugView;
