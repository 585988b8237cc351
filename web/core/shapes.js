// The options of each kind of solid, checked and laid out for C.
import * as abi from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { requireNumber, requireOptions, wrongType } from './checks.js';
import { Solid } from './solid.js';
import {
  NO_ROTATION,
  ORIGIN,
  requireBits,
  requireInteger,
  requireList,
  writeQuat,
  writeVec3,
} from './values.js';

/** @import { Registry } from './registry.js' */
/** @import { Traits } from './traits.js' */
/** @import { Quat, Vec3 } from './values.js' */

/**
 * @typedef {object} SolidOptions
 * @property {Quat} [rotation]
 * @property {number} [layer] Bits; 1 by default.
 * @property {Partial<Traits>} [traits]
 * @property {any} [userData]
 */

/** @typedef {SolidOptions & {position: Vec3, size: Vec3}} BoxOptions `size` is whole edge lengths. */
/** @typedef {SolidOptions & {position: Vec3, radius: number}} SphereOptions */
/** @typedef {SphereOptions & {height: number}} RoundOptions `height` is end to end, along y. */
/** @typedef {BoxOptions | SphereOptions | RoundOptions} VolumeOptions A box, a sphere or a cylinder. */

/**
 * `positions` holds x, y and z of each vertex, and `indices` three a triangle; without them,
 * vertices go in threes. In their place, `source` shares the triangles of another mesh.
 * @typedef {SolidOptions & {position?: Vec3} &
 *   ({positions: ArrayLike<number>, indices?: ArrayLike<number> | null} | {source: Solid})} MeshOptions
 */

/**
 * @typedef {object} HeightfieldOptions
 * @property {Vec3} [position] Of its middle.
 * @property {{x: number, z: number}} size
 * @property {number} columns Samples along x.
 * @property {number} rows Samples along z.
 * @property {ArrayLike<number> | ((x: number, z: number) => number)} heights Above `position`:
 *   row by row, or for a place in the world.
 * @property {number} [layer] Bits; 1 by default.
 * @property {Partial<Traits>} [traits]
 * @property {any} [userData]
 */

const COMMON = ['position', 'rotation', 'layer', 'traits', 'userData'];
const LIMIT = abi.MAX_COORDINATE;

/** Metres. Nothing round may be thinner. */
const MIN_SIZE = 1e-6;

/**
 * Lays out what every definition starts with, and makes the solid.
 * @param {Registry} registry
 * @param {string} action
 * @param {Solid['kind']} kind
 * @param {(...args: number[]) => number} create
 * @param {SolidOptions & {position: Vec3}} options
 */
function addSolid(registry, action, kind, create, options) {
  const { position, rotation = NO_ROTATION, layer = abi.DEFAULT_SOLID_LAYER } = options;
  const { engine, world } = registry;
  const { view, argument: def } = engine;

  writeVec3(view, def + abi.SOLID_DEF_AT_POSITION, 'position', position);
  writeQuat(view, def + abi.SOLID_DEF_AT_ROTATION, 'rotation', rotation);
  view.setUint32(def + abi.SOLID_DEF_AT_LAYER, requireBits('layer', layer), true);
  engine.check(action, create(world, def, engine.result));
  const solid = new Solid(registry, kind, options.userData);
  try {
    if (options.traits !== undefined) solid.setTraits(options.traits);
  } catch (error) {
    solid.remove();
    throw error;
  }
  return solid;
}

const PRIMITIVES = {
  box: { code: abi.PRIMITIVE_BOX, names: [...COMMON, 'size'] },
  sphere: { code: abi.PRIMITIVE_CAPSULE, names: [...COMMON, 'radius'] },
  capsule: { code: abi.PRIMITIVE_CAPSULE, names: [...COMMON, 'radius', 'height'] },
  cylinder: { code: abi.PRIMITIVE_CYLINDER, names: [...COMMON, 'radius', 'height'] },
};

/**
 * @param {Registry} registry
 * @param {string} action
 * @param {keyof typeof PRIMITIVES} shape
 * @param {VolumeOptions} given
 * @param {boolean} [isVolume]
 */
export function addPrimitive(registry, action, shape, given, isVolume = false) {
  requireOptions(action, given, PRIMITIVES[shape].names);
  const options = /** @type {BoxOptions & RoundOptions} */ (given);
  const { view, argument: def, c } = registry.engine;
  if (shape === 'box') {
    writeVec3(view, def + abi.PRIMITIVE_DEF_AT_SIZE, 'size', options.size, LIMIT, 0);
  } else {
    const radius = requireNumber('radius', options.radius, MIN_SIZE, LIMIT / 2);
    const least = shape === 'cylinder' ? 0 : 2 * radius;
    const height =
      shape === 'sphere' ? least : requireNumber('height', options.height, least, LIMIT);
    view.setFloat64(def + abi.PRIMITIVE_DEF_AT_RADIUS, radius, true);
    view.setFloat64(def + abi.PRIMITIVE_DEF_AT_HEIGHT, height, true);
  }
  view.setUint32(def + abi.PRIMITIVE_DEF_AT_PRIMITIVE, PRIMITIVES[shape].code, true);
  view.setUint8(def + abi.PRIMITIVE_DEF_AT_IS_VOLUME, isVolume ? 1 : 0);
  return addSolid(
    registry,
    action,
    isVolume ? 'volume' : shape,
    c[fn.sf_primitive_create],
    options,
  );
}

/**
 * @param {Registry} registry
 * @param {VolumeOptions} options
 */
export function addVolume(registry, options) {
  requireOptions('addVolume', options, [...COMMON, 'size', 'radius', 'height']);
  const round = 'height' in options ? 'cylinder' : 'sphere';
  return addPrimitive(registry, 'addVolume', 'radius' in options ? round : 'box', options, true);
}

/**
 * @param {Registry} registry
 * @param {MeshOptions} options
 */
export function addMesh(registry, options) {
  requireOptions('addMesh', options, [...COMMON, 'positions', 'indices', 'source']);
  const { engine } = registry;
  const def = engine.argument;

  /** @param {number} sourceId */
  function add(sourceId) {
    engine.view.setUint32(def + abi.MESH_DEF_AT_SOURCE, sourceId, true);
    const { position = ORIGIN } = options;
    return addSolid(registry, 'addMesh', 'mesh', engine.c[fn.sf_mesh_create], {
      ...options,
      position,
    });
  }

  if ('source' in options) {
    requireOptions('addMesh with a source', options, [...COMMON, 'source']);
    const { id } = registry.claimOf('source', 'solid', options.source);
    if (options.source.kind !== 'mesh')
      throw new TypeError(`source must be a mesh, got a ${options.source.kind}`);
    return add(id);
  }

  const { positions, indices = null } = options;
  requireMultiple('positions', positions, indices === null ? 9 : 3);
  if (indices !== null) requireMultiple('indices', indices, 3);
  const vertexCount = positions.length / 3;
  const indexCount = indices?.length ?? 0;
  const triangleCount = (indices ? indexCount : vertexCount) / 3;
  requireNumber('the number of triangles', triangleCount, 0, abi.MAX_TRIANGLES);

  return engine.borrow('addMesh', 8 * positions.length + 4 * indexCount, (positionsAt) => {
    const { view } = engine;
    const indicesAt = positionsAt + 8 * positions.length;
    copyCoordinates(
      'positions',
      positions,
      new Float64Array(view.buffer, positionsAt, positions.length),
    );
    if (indices)
      copyIndices(indices, new Uint32Array(view.buffer, indicesAt, indexCount), vertexCount);

    view.setUint32(def + abi.MESH_DEF_AT_POSITIONS, positionsAt, true);
    view.setUint32(def + abi.MESH_DEF_AT_VERTEX_COUNT, vertexCount, true);
    view.setUint32(def + abi.MESH_DEF_AT_INDICES, indices ? indicesAt : 0, true);
    view.setUint32(def + abi.MESH_DEF_AT_TRIANGLE_COUNT, triangleCount, true);
    return add(0);
  });
}

/**
 * @param {Registry} registry
 * @param {HeightfieldOptions} options
 */
export function addHeightfield(registry, options) {
  const names = ['position', 'size', 'columns', 'rows', 'heights', 'layer', 'traits', 'userData'];
  requireOptions('addHeightfield', options, names);
  const { position = ORIGIN, size } = options;
  const { engine } = registry;
  const def = engine.argument;

  writeVec3(engine.view, def, 'position', position);
  const sizeX = requireNumber('size.x', size?.x, MIN_SIZE, LIMIT);
  const sizeZ = requireNumber('size.z', size.z, MIN_SIZE, LIMIT);
  const columns = requireInteger('columns', options.columns, 2, abi.MAX_TRIANGLES);
  const rows = requireInteger('rows', options.rows, 2, abi.MAX_TRIANGLES);
  const count = requireNumber('columns * rows', columns * rows, 4, abi.MAX_TRIANGLES / 2);

  // Sampled before anything is laid out, since the function may itself call into the world.
  const given = options.heights;
  const heights =
    typeof given === 'function'
      ? Array.from({ length: count }, (_, i) =>
          given(
            position.x + sizeX * ((i % columns) / (columns - 1) - 0.5),
            position.z + sizeZ * (Math.floor(i / columns) / (rows - 1) - 0.5),
          ),
        )
      : given;
  requireList('heights', heights);
  if (heights.length !== count) {
    throw new RangeError(`heights.length must be columns * rows, ${count}, got ${heights.length}`);
  }

  return engine.borrow('addHeightfield', 8 * count, (heightsAt) => {
    const { view, c } = engine;
    copyCoordinates('heights', heights, new Float64Array(view.buffer, heightsAt, count));
    view.setUint32(def + abi.HEIGHTFIELD_DEF_AT_HEIGHTS, heightsAt, true);
    view.setUint32(def + abi.HEIGHTFIELD_DEF_AT_COLUMNS, columns, true);
    view.setUint32(def + abi.HEIGHTFIELD_DEF_AT_ROWS, rows, true);
    view.setFloat64(def + abi.HEIGHTFIELD_DEF_AT_SIZE_X, sizeX, true);
    view.setFloat64(def + abi.HEIGHTFIELD_DEF_AT_SIZE_Z, sizeZ, true);
    return addSolid(registry, 'addHeightfield', 'heightfield', c[fn.sf_heightfield_create], {
      ...options,
      position,
    });
  });
}

/**
 * @param {string} name
 * @param {ArrayLike<number>} list
 * @param {number} multiple
 */
function requireMultiple(name, list, multiple) {
  requireList(name, list);
  if (list.length % multiple !== 0) {
    throw new RangeError(`${name}.length must be a multiple of ${multiple}, got ${list.length}`);
  }
}

/**
 * @param {string} name
 * @param {ArrayLike<number>} from
 * @param {Float64Array} to
 */
function copyCoordinates(name, from, to) {
  for (let i = 0; i < to.length; i++) {
    const value = from[i];
    const isValid = typeof value === 'number' && value >= -LIMIT && value <= LIMIT;
    to[i] = isValid ? value : requireNumber(`${name}[${i}]`, value, -LIMIT, LIMIT);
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
    if (typeof value !== 'number') throw wrongType(`indices[${i}]`, 'a number', value);
    if (value >>> 0 !== value || value >= vertexCount) {
      throw new RangeError(
        `indices[${i}] must be a whole number below the vertex count, ${vertexCount}, got ${value}`,
      );
    }
    to[i] = value;
  }
}
