import { ERROR_MEMORY, OK } from '../generated/abi.js';
import { Body } from './body.js';
import { requireFunction, requireNumber, requireOptions, wrongType } from './checks.js';
import { loadEngine } from './engine.js';
import { castRay } from './ray.js';
import { Registry } from './registry.js';
import { addBox, addMesh } from './solid.js';

/** @import { BodyOptions } from './body.js' */
/** @import { Engine, ModuleSource } from './engine.js' */
/** @import { Ray } from './ray.js' */
/** @import { BoxOptions, MeshOptions } from './solid.js' */

/**
 * Something that takes part in a world's steps without making them, as a player does.
 * The step hooks are given the step's `bodies` if it has a list, and skip a step of no time.
 * @typedef {object} WorldListener
 * @property {(dt: number, bodies?: readonly Body[]) => void} [beforeStep] Write input here.
 * @property {(dt: number, bodies?: readonly Body[]) => void} [afterStep] Read events here.
 * @property {(alpha: number) => void} [draw] Show the world `alpha` of the way through its last step.
 */

const HOOKS = /** @type {const} */ (['beforeStep', 'afterStep', 'draw']);
const STEP_OPTIONS = ['bodies'];

/** Solids, and the bodies that move among them. */
export class World {
  #registry;
  /**
   * Replaced, never changed, so that a listener may add or remove one while it is called.
   * @type {readonly WorldListener[]}
   */
  #listeners = [];

  /** @param {Engine} engine */
  constructor(engine) {
    const pointer = engine.c.sf_world_create();
    engine.check('createWorld', pointer ? OK : ERROR_MEMORY);
    this.#registry = new Registry(engine, pointer);
  }

  /** @param {BodyOptions} [options] */
  addBody(options = {}) {
    return new Body(this.#registry, options);
  }

  /** @param {BoxOptions} options */
  addBox(options) {
    return addBox(this.#registry, options);
  }

  /**
   * The arrays are copied. Triangles are two-sided.
   * @param {MeshOptions} options
   */
  addMesh(options) {
    return addMesh(this.#registry, options);
  }

  /**
   * The first solid or body along a ray, or null.
   * @param {Ray} ray
   */
  castRay(ray) {
    return castRay(this.#registry, ray);
  }

  /**
   * Moves time on, and then draws. Time beyond 0.25 s in one call is dropped.
   * @param {number} dt Seconds; the frame's own time will do.
   * @param {{bodies?: readonly Body[]}} [options] With `bodies`, only those move.
   */
  step(dt, options) {
    requireNumber('dt', dt, 0);
    if (options !== undefined) requireOptions('step', options, STEP_OPTIONS);
    const bodies = options?.bodies;
    const ids = bodies === undefined ? undefined : this.#idsOf(bodies);
    const { engine } = this.#registry;

    if (dt > 0) for (const listener of this.#listeners) listener.beforeStep?.(dt, bodies);
    if (ids) this.#stepBodies(dt, ids);
    else engine.check('step', engine.c.sf_world_step(this.#registry.world, dt));
    if (dt > 0) for (const listener of this.#listeners) listener.afterStep?.(dt, bodies);
    for (const listener of this.#listeners) listener.draw?.(1);
  }

  /**
   * Has listeners draw again, for a frame that falls between two fixed steps.
   * @param {number} alpha From 0, the start of the last step, to 1, its end.
   */
  draw(alpha) {
    requireNumber('alpha', alpha, 0, 1);
    for (const listener of this.#listeners) listener.draw?.(alpha);
  }

  /**
   * @param {WorldListener} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    void this.#registry.world;
    requireOptions('listen', listener, HOOKS);
    for (const hook of HOOKS) {
      if (listener[hook] !== undefined) requireFunction(hook, listener[hook]);
    }
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  /** Frees the world and all in it. Doing so twice is harmless. */
  dispose() {
    this.#registry.dispose();
    this.#listeners = [];
  }

  /** @param {readonly Body[]} bodies */
  #idsOf(bodies) {
    if (!Array.isArray(bodies)) throw wrongType('bodies', 'an array of bodies', bodies);
    return Array.from(bodies, (body, i) => {
      const id = this.#registry.bodyIds.get(body);
      if (id === undefined) throw wrongType(`bodies[${i}]`, 'a body of this world', body);
      if (body.isRemoved) throw new TypeError(`bodies[${i}] has been removed`);
      return id;
    });
  }

  /**
   * @param {number} dt
   * @param {number[]} ids
   */
  #stepBodies(dt, ids) {
    const { engine, world } = this.#registry;
    engine.borrow('step', 4 * ids.length, (at) => {
      ids.forEach((id, i) => engine.view.setUint32(at + 4 * i, id, true));
      engine.check('step', engine.c.sf_world_step_bodies(world, dt, at, ids.length));
    });
  }
}

/**
 * @param {{module?: ModuleSource}} [options] `module` replaces the built-in WebAssembly, for
 *   hosts that run only what they were handed compiled.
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
