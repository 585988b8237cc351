import { requireFunction, requireOptions, wrongType } from '../core/checks.js';
import { Body } from '../core/body.js';
import { requireWorld } from '../core/world.js';
import { MAX_STEP_DURATION } from '../generated/abi.js';
import { Character } from './character.js';
import { Forces } from './dynamics.js';
import { Prop } from './prop.js';

/** @import { Solid, Vec3, World } from '../core/index.js' */
/** @import { CharacterOptions } from './character.js' */
/** @import { PropOptions } from './prop.js' */
/** @import { RapierWorld, RigidBody } from './rapier-types.js' */

/**
 * @typedef {object} PropsOptions
 * @property {(dt: number) => void} [step] Called in place of Rapier's `step()`, with its
 *   `timestep` already set: to pass an event queue or hooks.
 */

/** Seconds. Rapier's stacks and joints come apart in longer steps, so a slow frame is split. */
const MAX_TIMESTEP = 1 / 25;

/** @type {WeakSet<object>} Rapier worlds that are being stepped. Twice over, time would run double. */
const stepped = new WeakSet();

/**
 * Rigid bodies of a Rapier world, as solids of a surefoot one.
 * @template {RigidBody} [B=RigidBody]
 */
export class Props {
  #world;
  #physics;
  #stepPhysics;
  #stopListening;
  #isDisposed = false;
  /** @type {Map<B, Prop<B>>} */
  #props = new Map();
  /** @type {WeakMap<Solid, Prop<B>>} */
  #owners = new WeakMap();
  /** @type {Set<Prop<B>>} */
  #awake = new Set();
  /** @type {Map<Body, Character>} */
  #characters = new Map();

  /**
   * @param {World} world
   * @param {RapierWorld<B>} physics
   * @param {PropsOptions} options
   */
  constructor(world, physics, options) {
    requireWorld(world);
    if (typeof physics?.forEachActiveRigidBody !== 'function') {
      throw wrongType('physics', 'a Rapier World', physics);
    }
    requireOptions('createProps', options, ['step']);
    const { step = () => physics.step() } = options;
    requireFunction('step', step);
    if (stepped.has(physics)) {
      throw new TypeError('physics already has props: use those, or dispose of them first');
    }
    this.#world = world;
    this.#physics = physics;
    this.#stepPhysics = step;
    this.#stopListening = world.listen({
      beforeStep: (dt, bodies) => {
        if (bodies === undefined) this.#step(Math.min(dt, MAX_STEP_DURATION));
      },
      draw: (alpha) => this.#awake.forEach((prop) => prop.draw(alpha)),
    });
    stepped.add(physics);
  }

  /**
   * Makes solids of the colliders that a rigid body has now, and keeps them with it.
   * @param {B} rigidBody
   * @param {PropOptions} [options]
   * @returns {Prop<B>}
   */
  add(rigidBody, options = {}) {
    this.#requireLive();
    if (typeof rigidBody?.handle !== 'number' || !this.#isInPhysics(rigidBody)) {
      throw wrongType('rigidBody', 'a rigid body that is in this Rapier world', rigidBody);
    }
    if (this.#props.has(rigidBody)) throw new TypeError('rigidBody is already a prop');

    /** @type {Prop<B>} */
    const prop = new Prop(this.#world, rigidBody, options, () => {
      this.#props.delete(rigidBody);
      this.#awake.delete(prop);
      for (const solid of prop.solids) this.#owners.delete(solid);
    });
    this.#props.set(rigidBody, prop);
    for (const solid of prop.solids) this.#owners.set(solid, prop);
    return prop;
  }

  /**
   * The prop that a solid belongs to, if any: for the `solid` of a hit, a contact or an event.
   * @param {Solid | null} solid
   */
  propOf(solid) {
    return (solid && this.#owners.get(solid)) ?? null;
  }

  /**
   * Gives a body mass, so that it kicks, pushes, weighs on and stops props. Calling it again
   * replaces the options.
   * @param {Body} body
   * @param {CharacterOptions} [options]
   */
  addCharacter(body, options = {}) {
    this.#requireLive();
    if (!(body instanceof Body && this.#world.has(body))) {
      throw wrongType('body', 'a body that is in this world', body);
    }
    this.#characters.set(body, new Character(body, options));
  }

  /**
   * Props no longer feel it. A body that is removed from the world needs no such call.
   * @param {Body} body
   */
  removeCharacter(body) {
    if (!(body instanceof Body)) throw wrongType('body', 'the result of world.addBody()', body);
    this.#characters.get(body)?.weight.lift(this.#looseBodyOf);
    this.#characters.delete(body);
  }

  /** Removes every prop's solids and stops stepping Rapier. Doing so twice is harmless. */
  dispose() {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    stepped.delete(this.#physics);
    this.#stopListening();
    for (const prop of this.#props.values()) prop.remove();
    this.#characters.clear();
  }

  #requireLive() {
    if (this.#isDisposed) throw new TypeError('these props have been disposed');
  }

  /** @param {B} rigidBody */
  #isInPhysics(rigidBody) {
    // Asking a removed body itself would trap in Rapier's WebAssembly.
    return this.#physics.getRigidBody(rigidBody.handle) === rigidBody;
  }

  /** @param {Solid | null} solid */
  #looseBodyOf = (solid) => {
    const rigidBody = this.propOf(solid)?.rigidBody;
    return rigidBody && this.#isInPhysics(rigidBody) && rigidBody.isDynamic() ? rigidBody : null;
  };

  /** @type {(point: Vec3, dt: number) => number} */
  #travelNear = (point, dt) => {
    let furthest = 0;
    for (const prop of this.#awake) furthest = Math.max(furthest, prop.travelNear(point, dt));
    return furthest;
  };

  /**
   * Rapier goes first, so that bodies meet the props on their way to where they will be drawn.
   * @param {number} dt
   */
  #step(dt) {
    const forces = new Forces();
    const surroundings = {
      world: this.#world,
      gravity: this.#physics.gravity,
      looseBodyOf: this.#looseBodyOf,
      travelNear: this.#travelNear,
      forces,
      dt,
    };
    for (const [body, character] of this.#characters) {
      if (body.isRemoved) this.removeCharacter(body);
      else character.act(surroundings);
    }

    try {
      const count = Math.ceil(dt / MAX_TIMESTEP);
      this.#physics.timestep = dt / count;
      for (let i = 0; i < count; i++) this.#stepPhysics(dt / count);
    } finally {
      forces.release((rigidBody) => this.#isInPhysics(/** @type {B} */ (rigidBody)));
    }

    this.#follow(dt);
    for (const character of this.#characters.values()) character.keepPace(surroundings);
  }

  /** @param {number} dt */
  #follow(dt) {
    for (const prop of this.#props.values()) {
      if (!this.#isInPhysics(prop.rigidBody)) prop.remove();
    }

    const wereAwake = this.#awake;
    this.#awake = new Set();
    this.#physics.forEachActiveRigidBody((rigidBody) => {
      const prop = this.#props.get(rigidBody);
      if (prop) this.#awake.add(prop);
    });

    for (const prop of this.#awake) prop.follow(dt);
    for (const prop of wereAwake) if (!this.#awake.has(prop)) prop.settle();
  }
}

/**
 * From now on each step of `world` steps `physics` first, so the game must not.
 * @template {RigidBody} B
 * @param {World} world
 * @param {RapierWorld<B>} physics
 * @param {PropsOptions} [options]
 * @returns {Props<B>}
 */
export function createProps(world, physics, options = {}) {
  return new Props(world, physics, options);
}
