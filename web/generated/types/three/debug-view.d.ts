/**
 * Draws a body's capsule, contacts, ground normal, nearby triangles and trail whenever the world
 * steps or draws.
 * @param {World} world
 * @param {DebugOptions} options
 */
export function createDebugView(world: World, options: DebugOptions): DebugView;
export class DebugView {
    /**
     * @param {World} world
     * @param {DebugOptions} options
     */
    constructor(world: World, options: DebugOptions);
    /**
     * Add it to the scene. It draws in world space, so its parents must not be transformed.
     * @readonly
     */
    readonly object: Group<import("three").Object3DEventMap>;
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
    #private;
}
/**
 * Whether each part is drawn.
 */
export type DebugParts = Record<"capsule" | "contacts" | "groundNormal" | "triangles" | "trail", boolean>;
export type DebugOptions = {
    body: Body;
    /**
     * All are on by default.
     */
    parts?: Partial<DebugParts> | undefined;
};
/**
 * The body as this frame shows it, `alpha` of the way through its last step.
 */
export type Shown = {
    body: Body;
    feet: Vector3;
    height: number;
    alpha: number;
};
import type { World } from '../core/index.js';
import { Group } from 'three';
import type { Body } from '../core/index.js';
import type { Vector3 } from 'three';
