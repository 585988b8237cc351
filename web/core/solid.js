import * as abi from '../generated/abi.js';
import { requireNumber, requireOptions, wrongType } from './checks.js';
import { Claim } from './registry.js';
import { requireBits, writeQuat, writeVec3 } from './values.js';

/** @import { Registry } from './registry.js' */
/** @import { Quat, Vec3 } from './values.js' */

/**
 * @typedef {object} BoxOptions
 * @property {Vec3} position Of the centre.
 * @property {Vec3} size Whole edge lengths.
 * @property {Quat} [rotation]
 * @property {number} [layer] Bits; 1 by default.
 * @property {any} [userData]
 */

/**
 * @typedef {object} MeshOptions
 * @property {ArrayLike<number>} positions x, y and z of each vertex, in the world.
 * @property {ArrayLike<number> | null} [indices] Three a triangle. Without them, vertices go in threes.
 * @property {number} [layer] Bits; 1 by default.
 * @property {any} [userData]
 */

/** Something that bodies stand on and run into. */
export class Solid {
  #claim;
  #layer;

  /**
   * @param {Registry} registry
   * @param {number} layer
   * @param {any} userData
   */
  constructor(registry, layer, userData) {
    const { view, result } = registry.engine;
    this.#claim = new Claim(registry, 'solid', view.getUint32(result, true));
    this.#layer = layer;
    /** The game's own. */
    this.userData = userData;
    registry.solids.set(this.#claim.id, this);
  }

  /** Bits, matched against a body's `collidesWith` and a ray's `mask`. */
  get layer() {
    return this.#layer;
  }

  set layer(value) {
    const { engine, world, id } = this.#claim;
    this.#layer = requireBits('layer', value);
    engine.c.sf_solid_set_layer(world, id, this.#layer);
  }

  /** True once it is removed or its world is disposed. */
  get isRemoved() {
    return !this.#claim.isLive;
  }

  remove() {
    const { engine, world, id, registry } = this.#claim;
    engine.c.sf_solid_destroy(world, id);
    registry.solids.delete(id);
    this.#claim.release();
  }
}

/**
 * @param {Registry} registry
 * @param {BoxOptions} options
 */
export function addBox(registry, options) {
  requireOptions('addBox', options, ['position', 'size', 'rotation', 'layer', 'userData']);
  const { position, size, rotation = { x: 0, y: 0, z: 0, w: 1 } } = options;
  const { engine, world } = registry;
  const { view, argument: def } = engine;
  const layer = layerOf(options);

  writeVec3(view, def + abi.BOX_DEF_AT_POSITION, 'position', position);
  writeVec3(view, def + abi.BOX_DEF_AT_SIZE, 'size', size, abi.MAX_COORDINATE, 0);
  writeQuat(view, def + abi.BOX_DEF_AT_ROTATION, 'rotation', rotation);
  view.setUint32(def + abi.BOX_DEF_AT_LAYER, layer, true);
  engine.check('addBox', engine.c.sf_box_create(world, def, engine.result));
  return new Solid(registry, layer, options.userData);
}

/**
 * @param {Registry} registry
 * @param {MeshOptions} options
 */
export function addMesh(registry, options) {
  requireOptions('addMesh', options, ['positions', 'indices', 'layer', 'userData']);
  const { positions, indices = null } = options;
  const { engine, world } = registry;
  const layer = layerOf(options);

  requireList('positions', positions, indices === null ? 9 : 3);
  if (indices !== null) requireList('indices', indices, 3);
  const vertexCount = positions.length / 3;
  const indexCount = indices?.length ?? 0;

  return engine.borrow('addMesh', 8 * positions.length + 4 * indexCount, (positionsAt) => {
    const { view, argument: def } = engine;
    const indicesAt = positionsAt + 8 * positions.length;
    copyPositions(positions, new Float64Array(view.buffer, positionsAt, positions.length));
    if (indices)
      copyIndices(indices, new Uint32Array(view.buffer, indicesAt, indexCount), vertexCount);

    view.setUint32(def + abi.MESH_DEF_AT_POSITIONS, positionsAt, true);
    view.setUint32(def + abi.MESH_DEF_AT_VERTEX_COUNT, vertexCount, true);
    view.setUint32(def + abi.MESH_DEF_AT_INDICES, indices ? indicesAt : 0, true);
    view.setUint32(
      def + abi.MESH_DEF_AT_TRIANGLE_COUNT,
      (indices ? indexCount : vertexCount) / 3,
      true,
    );
    view.setUint32(def + abi.MESH_DEF_AT_LAYER, layer, true);
    engine.check('addMesh', engine.c.sf_mesh_create(world, def, engine.result));
    return new Solid(registry, layer, options.userData);
  });
}

/** @param {{layer?: number}} options */
function layerOf({ layer = abi.DEFAULT_SOLID_LAYER }) {
  return requireBits('layer', layer);
}

/**
 * @param {string} name
 * @param {ArrayLike<number>} list
 * @param {number} multiple
 */
function requireList(name, list, multiple) {
  if (typeof list !== 'object' || typeof list?.length !== 'number') {
    throw wrongType(name, 'an array or typed array of numbers', list);
  }
  if (list.length % multiple !== 0) {
    throw new RangeError(`${name}.length must be a multiple of ${multiple}, got ${list.length}`);
  }
}

/**
 * @param {ArrayLike<number>} from
 * @param {Float64Array} to
 */
function copyPositions(from, to) {
  const limit = abi.MAX_COORDINATE;
  for (let i = 0; i < to.length; i++) {
    const value = from[i];
    const isValid = typeof value === 'number' && Math.abs(value) <= limit;
    to[i] = isValid ? value : requireNumber(`positions[${i}]`, value, -limit, limit);
  }
}

/**
 * @param {ArrayLike<number>} from
 * @param {Uint32Array} to
 * @param {number} vertexCount
 */
function copyIndices(from, to, vertexCount) {
  for (let i = 0; i < to.length; i++) {
    const value = from[i];
    if (!(Number.isInteger(value) && value >= 0 && value < vertexCount)) {
      if (typeof value !== 'number') throw wrongType(`indices[${i}]`, 'a number', value);
      throw new RangeError(
        `indices[${i}] must be a whole number below the vertex count, ${vertexCount}, got ${value}`,
      );
    }
    to[i] = value;
  }
}
