// What a world and its handles share: the C world, and which handles are still alive.

import * as fn from '../generated/exports.js';
import { wrongType } from './checks.js';

/** @import { Body } from './body.js' */
/** @import { Engine } from './engine.js' */
/** @import { Solid } from './solid.js' */

export class Registry {
  /** @type {Map<number, Solid>} */
  solids = new Map();
  /** @type {Map<number, Body>} */
  bodies = new Map();
  /** @type {WeakMap<object, Claim>} */
  claims = new WeakMap();
  /**
   * Volumes removed before the last step, whose events may name them, and since it.
   * @type {Map<number, Solid>[]}
   */
  departed = [new Map(), new Map()];
  /** How many times the world has been restored. */
  restores = 0;
  #pointer;
  /** @type {Claim[]} */
  #listed = [];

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
    this.engine.c[fn.sf_world_destroy](this.#pointer);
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

  /** @param {number} at */
  volumeAt(at) {
    const id = this.engine.view.getUint32(at, true);
    return this.solids.get(id) ?? this.departed[0].get(id) ?? this.departed[1].get(id) ?? null;
  }

  /** To be called before each step that moves every body. */
  forgetDeparted() {
    const { departed } = this;
    if (departed[0].size + departed[1].size > 0) this.departed = [departed[1], new Map()];
  }

  /** @param {number} at */
  bodyAt(at) {
    return this.bodies.get(this.engine.view.getUint32(at, true)) ?? null;
  }

  /**
   * The claim of a handle that is given as an argument.
   * @param {string} name
   * @param {'body' | 'solid'} kind
   * @param {any} handle
   * @param {number} [index] In the list called `name`.
   */
  claimOf(name, kind, handle, index) {
    const claim = this.claims.get(handle);
    if (claim?.kind === kind && claim.isLive) return claim;
    const label = index === undefined ? name : `${name}[${index}]`;
    if (claim?.kind === kind) throw new TypeError(`${label} has been removed`);
    throw wrongType(label, `a ${kind} of this world`, handle);
  }

  /**
   * The result is reused by the next call, so that a crowd makes no garbage.
   * @param {readonly Body[]} bodies
   */
  claimsOf(bodies) {
    if (!Array.isArray(bodies)) throw wrongType('bodies', 'an array of bodies', bodies);
    const claims = this.#listed;
    for (let i = 0; i < bodies.length; i++) {
      const isAsLastTime = claims[i]?.isLive && claims[i].handle === bodies[i];
      if (!isAsLastTime) claims[i] = this.claimOf('bodies', 'body', bodies[i], i);
    }
    claims.length = bodies.length;
    return claims;
  }
}

/** A handle's claim on something in a world. Using it after removal throws. */
export class Claim {
  #isRemoved = false;
  /** Of a body: where its input and its output are in memory. */
  inputAt = 0;
  outputAt = 0;
  /** @type {Body | undefined} */
  handle;

  /**
   * @param {Registry} registry
   * @param {string} kind
   * @param {number} id
   */
  constructor(registry, kind, id) {
    this.registry = registry;
    this.engine = registry.engine;
    this.id = id;
    this.kind = kind;
  }

  get isLive() {
    return !this.#isRemoved && !this.registry.isDisposed;
  }

  /** The C world. */
  get world() {
    if (this.#isRemoved) throw new TypeError(`this ${this.kind} has been removed`);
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
