// What a world and its handles share: the C world, and which handles are still alive.

/** @import { Body } from './body.js' */
/** @import { Engine } from './engine.js' */
/** @import { Solid } from './solid.js' */

export class Registry {
  /** @type {Map<number, Solid>} */
  solids = new Map();
  /** @type {Map<number, Body>} */
  bodies = new Map();
  /** @type {WeakMap<object, number>} */
  bodyIds = new WeakMap();
  #pointer;

  /**
   * @param {Engine} engine
   * @param {number} pointer
   */
  constructor(engine, pointer) {
    this.engine = engine;
    this.#pointer = pointer;
  }

  get isDisposed() {
    return this.#pointer === 0;
  }

  /** The C world. */
  get world() {
    if (this.#pointer === 0) throw new TypeError('this world has been disposed');
    return this.#pointer;
  }

  dispose() {
    this.engine.c.sf_world_destroy(this.#pointer);
    this.#pointer = 0;
    this.solids.clear();
    this.bodies.clear();
  }

  /**
   * The solid whose id is in memory at `at`.
   * @param {number} at
   */
  solidAt(at) {
    return this.solids.get(this.engine.view.getUint32(at, true)) ?? null;
  }
}

/** A handle's claim on something in a world. Using it after removal throws. */
export class Claim {
  #kind;
  #isRemoved = false;

  /**
   * @param {Registry} registry
   * @param {string} kind
   * @param {number} id
   */
  constructor(registry, kind, id) {
    this.registry = registry;
    this.engine = registry.engine;
    this.id = id;
    this.#kind = kind;
  }

  get isLive() {
    return !this.#isRemoved && !this.registry.isDisposed;
  }

  /** The C world. */
  get world() {
    if (this.#isRemoved) throw new TypeError(`this ${this.#kind} has been removed`);
    return this.registry.world;
  }

  /** The module's memory. */
  get view() {
    void this.world;
    return this.engine.view;
  }

  release() {
    this.#isRemoved = true;
  }
}
