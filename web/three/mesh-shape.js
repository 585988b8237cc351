// Reads the triangles that a mesh draws, in its own space.

import { Vector3 } from 'three';
import { nameOf } from './checks.js';

/** @import { BufferGeometry, Mesh } from 'three' */
/** @import { Triangles } from './collect-triangles.js' */

/** @typedef {{ start: number, count: number }} Range */

/**
 * Reads a geometry once, however many meshes draw it the same way.
 * @param {Mesh} mesh
 * @param {Map<BufferGeometry, Triangles>} sharedShapes
 */
export function shapeOf(mesh, sharedShapes) {
  if (isDeformed(mesh) || Array.isArray(mesh.material)) return readShape(mesh, drawnRanges(mesh));
  const shape = sharedShapes.get(mesh.geometry) ?? readShape(mesh, drawnRanges(mesh));
  sharedShapes.set(mesh.geometry, shape);
  return shape;
}

/** @param {Mesh} mesh */
function isDeformed(mesh) {
  return 'skeleton' in mesh || Boolean(mesh.morphTargetInfluences?.some(Boolean));
}

/**
 * The runs of corners that the renderer draws. Groups matter only with a list of materials.
 * @param {Mesh} mesh
 * @returns {Range[]}
 */
function drawnRanges({ geometry, material }) {
  const { drawRange, groups, index, attributes } = geometry;
  const drawEnd = Math.min(drawRange.start + drawRange.count, (index ?? attributes.position).count);
  const ranges = Array.isArray(material)
    ? groups.filter((group) => material[group.materialIndex ?? 0])
    : [drawRange];
  return ranges.map((range) => {
    const start = Math.max(range.start, drawRange.start, 0);
    const count = Math.max(Math.min(range.start + range.count, drawEnd) - start, 0);
    return { start, count: count - (count % 3) };
  });
}

/**
 * The triangles in `ranges`, in the mesh's own space. Only the vertices they use are kept: the rest
 * of a buffer may belong to other meshes, or hold nothing valid yet.
 * @param {Mesh} mesh
 * @param {Range[]} ranges
 * @returns {Triangles}
 */
export function readShape(mesh, ranges) {
  const { index, attributes } = mesh.geometry;
  if (!attributes.position.array || (index && !index.array)) {
    throw new TypeError(`${nameOf(mesh)} must keep its vertices in memory, not only on the GPU`);
  }

  const indices = new Uint32Array(ranges.reduce((sum, range) => sum + range.count, 0));
  let filled = 0;
  for (const { start, count } of ranges) {
    for (let i = start; i < start + count; i++) indices[filled++] = index ? index.getX(i) : i;
  }
  const vertices = renumber(indices, mesh);
  const positions = isDeformed(mesh) ? readDeformed(mesh, vertices) : readVertices(mesh, vertices);
  return { positions, indices };
}

/**
 * Renumbers `indices` from 0 in order of first use, and returns the old number of each new one.
 * @param {Uint32Array} indices
 * @param {Mesh} mesh
 */
function renumber(indices, mesh) {
  let lowest = indices[0] ?? 0;
  let highest = -1;
  for (let i = 0; i < indices.length; i++) {
    if (indices[i] < lowest) lowest = indices[i];
    if (indices[i] > highest) highest = indices[i];
  }
  const { count } = mesh.geometry.attributes.position;
  if (highest >= count) {
    throw new RangeError(`indices of ${nameOf(mesh)} must be below ${count}, got ${highest}`);
  }

  const newNumbers = new Int32Array(highest - lowest + 1).fill(-1);
  const oldNumbers = new Uint32Array(Math.min(newNumbers.length, indices.length));
  let used = 0;
  for (let i = 0; i < indices.length; i++) {
    const slot = indices[i] - lowest;
    if (newNumbers[slot] < 0) {
      oldNumbers[used] = indices[i];
      newNumbers[slot] = used++;
    }
    indices[i] = newNumbers[slot];
  }
  return oldNumbers.subarray(0, used);
}

/**
 * The attribute's own getters undo interleaving and quantizing.
 * @param {Mesh} mesh
 * @param {Uint32Array} vertices
 */
function readVertices(mesh, vertices) {
  const { position } = mesh.geometry.attributes;
  const positions = new Float64Array(3 * vertices.length);
  for (let i = 0; i < vertices.length; i++) {
    positions[3 * i] = position.getX(vertices[i]);
    positions[3 * i + 1] = position.getY(vertices[i]);
    if (position.itemSize > 2) positions[3 * i + 2] = position.getZ(vertices[i]);
  }
  return positions;
}

/**
 * @param {Mesh} mesh
 * @param {Uint32Array} vertices
 */
function readDeformed(mesh, vertices) {
  const positions = new Float64Array(3 * vertices.length);
  const point = new Vector3();
  vertices.forEach((vertex, i) => mesh.getVertexPosition(vertex, point).toArray(positions, 3 * i));
  return positions;
}
