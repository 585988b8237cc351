// First, so that bundlers put its base64 in front of the code: in the middle, it gzips 2 kB larger.
import * as fn from '../generated/exports.js';
import './built-in-module.js';
import { ERROR_MEMORY, OK } from '../generated/abi.js';
import { Body } from './body.js';
import { Camera } from './camera.js';
import { requireBoolean, requireNumber, requireOptions, wrongType } from './checks.js';
import { readBodies, setInputs } from './crowd.js';
import { loadEngine } from './engine.js';
import { Listeners } from './listeners.js';
import * as queries from './queries.js';
import { Registry } from './registry.js';
import { addHeightfield, addMesh, addPrimitive, addVolume } from './shapes.js';
import { restoreSnapshot, takeSnapshot } from './snapshots.js';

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
export const registries = new WeakMap();

const STEP_OPTIONS = ['bodies', 'draw'];

/** Solids, and the bodies that move among them. */
export class World {
  #registry;
  #listeners = new Listeners();

  /** @param {Engine} engine */
  constructor(engine) {
    const pointer = engine.c[fn.sf_world_create]();
    engine.check('createWorld', pointer ? OK : ERROR_MEMORY);
    this.#registry = new Registry(engine, pointer);
    registries.set(this, this.#registry);
  }

  /** @param {BodyOptions} [options] */
  addBody(options = {}) {
    return new Body(this.#registry, options);
  }

  /**
   * A third-person camera. A body has at most one.
   * @param {CameraOptions} options
   */
  addCamera(options) {
    return new Camera(this.#registry, options);
  }

  /** @param {BoxOptions} options */
  addBox(options) {
    return addPrimitive(this.#registry, 'addBox', 'box', options);
  }

  /** @param {SphereOptions} options */
  addSphere(options) {
    return addPrimitive(this.#registry, 'addSphere', 'sphere', options);
  }

  /** @param {RoundOptions} options */
  addCapsule(options) {
    return addPrimitive(this.#registry, 'addCapsule', 'capsule', options);
  }

  /** @param {RoundOptions} options */
  addCylinder(options) {
    return addPrimitive(this.#registry, 'addCylinder', 'cylinder', options);
  }

  /**
   * The arrays are copied. Triangles are two-sided.
   * @param {MeshOptions} options
   */
  addMesh(options) {
    return addMesh(this.#registry, options);
  }

  /**
   * A floor that no body can be below.
   * @param {HeightfieldOptions} options
   */
  addHeightfield(options) {
    return addHeightfield(this.#registry, options);
  }

  /**
   * A space that blocks nothing. Bodies report `enter` and `exit` events for it.
   * @param {VolumeOptions} options
   */
  addVolume(options) {
    return addVolume(this.#registry, options);
  }

  /**
   * Whether a body or solid is in this world now.
   * @param {Body | Solid} handle
   */
  has(handle) {
    return this.#registry.claims.get(handle)?.isLive ?? false;
  }

  /**
   * @template {Cast} C
   * @param {C} ray
   * @returns {CastResult<C>}
   */
  castRay(ray) {
    return queries.castRay(this.#registry, ray);
  }

  /**
   * @template {Cast & Sphere} C
   * @param {C} cast
   * @returns {CastResult<C>}
   */
  castSphere(cast) {
    return queries.castSphere(this.#registry, cast);
  }

  /**
   * @template {Cast & Capsule} C
   * @param {C} cast
   * @returns {CastResult<C>}
   */
  castCapsule(cast) {
    return queries.castCapsule(this.#registry, cast);
  }

  /**
   * @param {Overlap & Sphere} sphere
   * @returns {Hit[]} The deepest point of each solid or body that it touches.
   */
  overlapSphere(sphere) {
    return queries.overlapSphere(this.#registry, sphere);
  }

  /**
   * @param {Overlap & Capsule} capsule
   * @returns {Hit[]} The deepest point of each solid or body that it touches.
   */
  overlapCapsule(capsule) {
    return queries.overlapCapsule(this.#registry, capsule);
  }

  /**
   * @param {Closest} point
   * @returns {Hit | null}
   */
  closestPoint(point) {
    return queries.closestPoint(this.#registry, point);
  }

  /**
   * Sets the input of many bodies. Names that are left out stay as they were.
   * @param {readonly Body[]} bodies
   * @param {CrowdInput} inputs
   */
  setInputs(bodies, inputs) {
    setInputs(this.#registry, bodies, inputs);
  }

  /**
   * Fills the given arrays with the state of many bodies.
   * @param {readonly Body[]} bodies
   * @param {CrowdOutput} outputs
   */
  readBodies(bodies, outputs) {
    readBodies(this.#registry, bodies, outputs);
  }

  /**
   * Moves time on, and then draws. Time beyond 0.25 s in one call is dropped.
   * @param {number} dt Seconds; the frame's own time will do.
   * @param {{bodies?: readonly Body[], draw?: boolean}} [options] With `bodies`, only those move.
   */
  step(dt, options) {
    requireNumber('dt', dt, 0);
    if (options !== undefined) requireOptions('step', options, STEP_OPTIONS);
    const registry = this.#registry;
    const bodies = options?.bodies;
    const draws = requireBoolean('draw', options?.draw ?? true);
    if (bodies !== undefined) registry.claimsOf(bodies);

    if (dt > 0) this.#listeners.tell('beforeStep', dt, bodies);
    if (bodies === undefined) {
      if (dt > 0) registry.forgetDeparted();
      registry.engine.check('step', registry.engine.c[fn.sf_world_step](registry.world, dt));
    } else {
      this.#stepBodies(dt, bodies);
    }
    if (dt > 0) this.#listeners.tell('afterStep', dt, bodies);
    if (draws) this.#listeners.tell('draw', 1);
  }

  /**
   * Tells listeners of a frame, before the fixed steps that fall in it, if any do.
   * @param {number} dt The frame's time, in seconds.
   * @param {number} lag Seconds that earlier frames left unstepped.
   */
  beginFrame(dt, lag) {
    requireNumber('dt', dt, 0);
    requireNumber('lag', lag, 0);
    if (dt > 0) this.#listeners.tell('beforeFrame', dt, lag);
  }

  /**
   * Has listeners draw, for a frame that falls between two fixed steps.
   * @param {number} alpha From 0, the start of the last step, to 1, its end.
   */
  draw(alpha) {
    this.#listeners.tell('draw', requireNumber('alpha', alpha, 0, 1));
  }

  /**
   * @param {WorldListener} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    void this.#registry.world;
    return this.#listeners.add(listener);
  }

  /**
   * All that can change, and no geometry.
   * @param {Uint8Array} [into] Written from its start, in place of a new array.
   * @returns {Uint8Array<ArrayBuffer>} Just the snapshot's bytes.
   */
  snapshot(into) {
    const { engine, world } = this.#registry;
    return takeSnapshot(engine, into, (at, size) =>
      engine.c[fn.sf_world_snapshot](world, at, size),
    );
  }

  /**
   * Takes a snapshot of this world, or of one that was built by the same calls.
   * @param {Bytes} bytes
   */
  restore(bytes) {
    const { engine, world } = this.#registry;
    this.#registry.restores++;
    restoreSnapshot(engine, bytes, (at, size) => engine.c[fn.sf_world_restore](world, at, size));
  }

  /** Frees the world and all in it. Doing so twice is harmless. */
  dispose() {
    this.#registry.dispose();
    this.#listeners.clear();
  }

  /**
   * @param {number} dt
   * @param {readonly Body[]} bodies
   */
  #stepBodies(dt, bodies) {
    const { engine, world } = this.#registry;
    const claims = this.#registry.claimsOf(bodies);
    engine.borrow('step', 4 * claims.length, (at) => {
      claims.forEach(({ id }, i) => engine.view.setUint32(at + 4 * i, id, true));
      engine.check('step', engine.c[fn.sf_world_step_bodies](world, dt, at, claims.length));
    });
  }
}

/**
 * @param {{module?: ModuleSource}} [options] `module` replaces the built-in WebAssembly, for
 *   hosts that run only what they were handed compiled: see `surefoot/surefoot.wasm`.
 */
export async function createWorld(options = {}) {
  requireOptions('createWorld', options, ['module']);
  return new World(await loadEngine(options.module));
}

/**
 * @param {unknown} world
 * @returns {asserts world is World}
 */
export function requireWorld(world) {
  if (!(world instanceof World))
    throw wrongType('world', 'the awaited result of createWorld()', world);
}
