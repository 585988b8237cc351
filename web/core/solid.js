import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { Claim } from './registry.js';
import { readTraits, writeTraits } from './traits.js';
import { requireBits, writeQuat, writeVec3 } from './values.js';

/** @import { Registry } from './registry.js' */
/** @import { Traits } from './traits.js' */
/** @import { Quat, Vec3 } from './values.js' */

/** Bytes. A rotation is laid out after its position. */
const VEC3_SIZE = 24;

/** Something that bodies stand on and run into, or a volume that they pass through. */
export class Solid {
  #claim;
  #kind;

  /**
   * @param {Registry} registry
   * @param {'mesh' | 'heightfield' | 'box' | 'sphere' | 'capsule' | 'cylinder' | 'volume'} kind
   
   * @param {any} userData
   */
  constructor(registry, kind, userData) {
    const { view, result } = registry.engine;
    this.#claim = new Claim(registry, 'solid', view.getUint32(result, true));
    this.#kind = kind;

    /** The game's own. */
    this.userData = userData;
    registry.solids.set(this.#claim.id, this);
    registry.claims.set(this, this.#claim);
  }

  get kind() {
    return this.#kind;
  }

  /**
   * The pose to reach by the end of the next step, carrying and pushing bodies on the way.
   * @param {Vec3} position
   * @param {Quat} [rotation] Unchanged if left out.
   */
  moveTo(position, rotation) {
    this.#pose('moveTo', this.#claim.engine.c[fn.sf_solid_move_to], position, rotation);
  }

  /**
   * The pose to have now. No one is carried or thrown.
   * @param {Vec3} position
   * @param {Quat} [rotation] Unchanged if left out.
   */
  teleport(position, rotation) {
    this.#pose('teleport', this.#claim.engine.c[fn.sf_solid_teleport], position, rotation);
  }

  /** Bits, matched against a body's `collidesWith` and a query's `mask`. */
  get layer() {
    return this.#claim.view.getUint32(
      this.#traitsAt - abi.SOLID_AT_TRAITS + abi.SOLID_AT_LAYER,
      true,
    );
  }

  set layer(value) {
    const { engine, world, id } = this.#claim;
    engine.c[fn.sf_solid_set_layer](world, id, requireBits('layer', value));
  }

  /** How it acts on bodies, beyond its shape. Frozen. */
  get traits() {
    return readTraits(this.#claim.view, this.#traitsAt);
  }

  /**
   * Changes the given traits and keeps the rest.
   * @param {Partial<Traits>} changes
   */
  setTraits(changes) {
    const { engine, world, id } = this.#claim;
    writeTraits(engine, this.#kind, this.traits, changes);
    engine.check('setTraits', engine.c[fn.sf_solid_set_traits](world, id, engine.argument));
  }

  get #traitsAt() {
    const { engine, world, id } = this.#claim;
    return engine.c[fn.sf_solid_get_traits](world, id);
  }

  /** True once it is removed or its world is disposed. */
  get isRemoved() {
    return !this.#claim.isLive;
  }

  remove() {
    const { engine, world, id, registry } = this.#claim;
    engine.c[fn.sf_solid_destroy](world, id);
    registry.solids.delete(id);
    if (this.#kind === 'volume') registry.departed[1].set(id, this);
    this.#claim.release();
  }

  /**
   * @param {string} action
   * @param {(...args: number[]) => number} cFunction
   * @param {Vec3} position
   * @param {Quat} [rotation]
   */
  #pose(action, cFunction, position, rotation) {
    const { engine, world, id } = this.#claim;
    if (this.#kind === 'heightfield') {
      throw new TypeError(`${action} takes any solid but a heightfield, which cannot move`);
    }
    const rotationAt = rotation === undefined ? 0 : engine.argument + VEC3_SIZE;
    writeVec3(engine.view, engine.argument, 'position', position);
    if (rotation !== undefined) writeQuat(engine.view, rotationAt, 'rotation', rotation);
    engine.check(action, cFunction(world, id, engine.argument, rotationAt));
  }
}
