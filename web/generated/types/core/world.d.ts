import './built-in-module.js';
import { Body } from './body.js';
import { Camera } from './camera.js';
import { Registry } from './registry.js';
import type { BodyOptions } from './body.js';
import type { CameraOptions } from './camera.js';
import type { CrowdInput, CrowdOutput } from './crowd.js';
import type { Engine, ModuleSource } from './engine.js';
import type { WorldListener } from './listeners.js';
import type { Capsule, Cast, CastResult, Closest, Hit, Overlap, Sphere } from './queries.js';
import type { BoxOptions, HeightfieldOptions, MeshOptions, RoundOptions, SphereOptions, VolumeOptions } from './shapes.js';
import type { Solid } from './solid.js';
import type { Bytes } from './values.js';
/** @import { BodyOptions } from './body.js' */
/** @import { CameraOptions } from './camera.js' */
/** @import { CrowdInput, CrowdOutput } from './crowd.js' */
/** @import { Engine, ModuleSource } from './engine.js' */
/** @import { WorldListener } from './listeners.js' */
/** @import { Capsule, Cast, CastResult, Closest, Hit, Overlap, Sphere } from './queries.js' */
/** @import { BoxOptions, HeightfieldOptions, MeshOptions, RoundOptions, SphereOptions, VolumeOptions } from './shapes.js' */
/** @import { Solid } from './solid.js' */
/** @import { Bytes } from './values.js' */
/** @type {WeakMap<World, Registry>} For the predictor, which steps unheard. */
export declare const registries: WeakMap<World, Registry>;
/** Solids, and the bodies that move among them. */
export declare class World {
    #private;
    /** @param {Engine} engine */
    constructor(engine: Engine);
    /** @param {BodyOptions} [options] */
    addBody(options?: BodyOptions): Body;
    /**
     * A third-person camera. A body has at most one.
     * @param {CameraOptions} options
     */
    addCamera(options: CameraOptions): Camera;
    /** @param {BoxOptions} options */
    addBox(options: BoxOptions): Solid;
    /** @param {SphereOptions} options */
    addSphere(options: SphereOptions): Solid;
    /** @param {RoundOptions} options */
    addCapsule(options: RoundOptions): Solid;
    /** @param {RoundOptions} options */
    addCylinder(options: RoundOptions): Solid;
    /**
     * The arrays are copied. Triangles are two-sided.
     * @param {MeshOptions} options
     */
    addMesh(options: MeshOptions): Solid;
    /**
     * A floor that no body can be below.
     * @param {HeightfieldOptions} options
     */
    addHeightfield(options: HeightfieldOptions): Solid;
    /**
     * A space that blocks nothing. Bodies report `enter` and `exit` events for it.
     * @param {VolumeOptions} options
     */
    addVolume(options: VolumeOptions): Solid;
    /**
     * Whether a body or solid is in this world now.
     * @param {Body | Solid} handle
     */
    has(handle: Body | Solid): boolean;
    /**
     * @template {Cast} C
     * @param {C} ray
     * @returns {CastResult<C>}
     */
    castRay<C extends Cast>(ray: C): CastResult<C>;
    /**
     * @template {Cast & Sphere} C
     * @param {C} cast
     * @returns {CastResult<C>}
     */
    castSphere<C extends Cast & Sphere>(cast: C): CastResult<C>;
    /**
     * @template {Cast & Capsule} C
     * @param {C} cast
     * @returns {CastResult<C>}
     */
    castCapsule<C extends Cast & Capsule>(cast: C): CastResult<C>;
    /**
     * @param {Overlap & Sphere} sphere
     * @returns {Hit[]} The deepest point of each solid or body that it touches.
     */
    overlapSphere(sphere: Overlap & Sphere): Hit[];
    /**
     * @param {Overlap & Capsule} capsule
     * @returns {Hit[]} The deepest point of each solid or body that it touches.
     */
    overlapCapsule(capsule: Overlap & Capsule): Hit[];
    /**
     * @param {Closest} point
     * @returns {Hit | null}
     */
    closestPoint(point: Closest): Hit | null;
    /**
     * Sets the input of many bodies. Names that are left out stay as they were.
     * @param {readonly Body[]} bodies
     * @param {CrowdInput} inputs
     */
    setInputs(bodies: readonly Body[], inputs: CrowdInput): void;
    /**
     * Fills the given arrays with the state of many bodies.
     * @param {readonly Body[]} bodies
     * @param {CrowdOutput} outputs
     */
    readBodies(bodies: readonly Body[], outputs: CrowdOutput): void;
    /**
     * Moves time on, and then draws. Time beyond 0.25 s in one call is dropped.
     * @param {number} dt Seconds; the frame's own time will do.
     * @param {{bodies?: readonly Body[], draw?: boolean}} [options] With `bodies`, only those move.
     */
    step(dt: number, options?: {
        bodies?: readonly Body[];
        draw?: boolean;
    }): void;
    /**
     * Tells listeners of a frame, before the fixed steps that fall in it, if any do.
     * @param {number} dt The frame's time, in seconds.
     * @param {number} lag Seconds that earlier frames left unstepped.
     */
    beginFrame(dt: number, lag: number): void;
    /**
     * Has listeners draw, for a frame that falls between two fixed steps.
     * @param {number} alpha From 0, the start of the last step, to 1, its end.
     */
    draw(alpha: number): void;
    /**
     * @param {WorldListener} listener
     * @returns {() => void} Stops listening.
     */
    listen(listener: WorldListener): () => void;
    /**
     * All that can change, and no geometry.
     * @param {Uint8Array} [into] Written from its start, in place of a new array.
     * @returns {Uint8Array<ArrayBuffer>} Just the snapshot's bytes.
     */
    snapshot(into?: Uint8Array): Uint8Array<ArrayBuffer>;
    /**
     * Takes a snapshot of this world, or of one that was built by the same calls.
     * @param {Bytes} bytes
     */
    restore(bytes: Bytes): void;
    /** Frees the world and all in it. Doing so twice is harmless. */
    dispose(): void;
}
/**
 * @param {{module?: ModuleSource}} [options] `module` replaces the built-in WebAssembly, for
 *   hosts that run only what they were handed compiled: see `surefoot/surefoot.wasm`.
 */
export declare function createWorld(options?: {
    module?: ModuleSource;
}): Promise<World>;
/**
 * @param {unknown} world
 * @returns {asserts world is World}
 */
export declare function requireWorld(world: unknown): asserts world is World;
