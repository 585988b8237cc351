/**
 * @param {{module?: ModuleSource}} [options] `module` replaces the built-in WebAssembly, for
 *   hosts that run only what they were handed compiled.
 */
export function createWorld(options?: {
    module?: ModuleSource;
}): Promise<World>;
/**
 * @param {unknown} world
 * @returns {asserts world is World}
 */
export function requireWorld(world: unknown): asserts world is World;
/** Solids, and the bodies that move among them. */
export class World {
    /** @param {Engine} engine */
    constructor(engine: Engine);
    /** @param {BodyOptions} [options] */
    addBody(options?: BodyOptions): Body;
    /** @param {BoxOptions} options */
    addBox(options: BoxOptions): import("./solid.js").Solid;
    /**
     * The arrays are copied. Triangles are two-sided.
     * @param {MeshOptions} options
     */
    addMesh(options: MeshOptions): import("./solid.js").Solid;
    /**
     * The first solid or body along a ray, or null.
     * @param {Ray} ray
     */
    castRay(ray: Ray): import("./ray.js").RayHit | null;
    /**
     * Moves time on, and then draws. Time beyond 0.25 s in one call is dropped.
     * @param {number} dt Seconds; the frame's own time will do.
     * @param {{bodies?: readonly Body[]}} [options] With `bodies`, only those move.
     */
    step(dt: number, options?: {
        bodies?: readonly Body[];
    }): void;
    /**
     * Has listeners draw again, for a frame that falls between two fixed steps.
     * @param {number} alpha From 0, the start of the last step, to 1, its end.
     */
    draw(alpha: number): void;
    /**
     * @param {WorldListener} listener
     * @returns {() => void} Stops listening.
     */
    listen(listener: WorldListener): () => void;
    /** Frees the world and all in it. Doing so twice is harmless. */
    dispose(): void;
    #private;
}
/**
 * Something that takes part in a world's steps without making them, as a player does.
 * The step hooks are given the step's `bodies` if it has a list, and skip a step of no time.
 */
export type WorldListener = {
    /**
     * Write input here.
     */
    beforeStep?: ((dt: number, bodies?: readonly Body[]) => void) | undefined;
    /**
     * Read events here.
     */
    afterStep?: ((dt: number, bodies?: readonly Body[]) => void) | undefined;
    /**
     * Show the world `alpha` of the way through its last step.
     */
    draw?: ((alpha: number) => void) | undefined;
};
import type { ModuleSource } from './engine.js';
import type { BodyOptions } from './body.js';
import { Body } from './body.js';
import type { BoxOptions } from './solid.js';
import type { MeshOptions } from './solid.js';
import type { Ray } from './ray.js';
import type { Engine } from './engine.js';
