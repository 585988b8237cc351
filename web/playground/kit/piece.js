// A piece is a mesh whose vertices hold all of its look, so that any number can be drawn as one.

import { BufferGeometry, Color, Float32BufferAttribute, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { pieceMaterial } from './grid-material.js';

/** @import { Object3D, Vector3 } from 'three' */

/**
 * @typedef {object} Vertex
 * @property {Vector3} position
 * @property {Vector3} normal
 * @property {number[]} metres Its two coordinates on the grid.
 * @property {number[]} [edges] Metres to as many as four edges of its face, which get a trim.
 */

/** Metres: wider than any trim. */
const NO_EDGE = 100;

/**
 * @param {string} color Kept as `userData.color`.
 * @param {Vertex[]} vertices Three a triangle, anticlockwise from outside.
 */
export function piece(color, vertices) {
  const rgb = new Color(color).toArray();
  /** @type {(size: number, read: (vertex: Vertex) => number[]) => Float32BufferAttribute} */
  const attribute = (size, read) => new Float32BufferAttribute(vertices.flatMap(read), size);
  const geometry = new BufferGeometry();
  geometry.attributes = {
    position: attribute(3, ({ position }) => position.toArray()),
    normal: attribute(3, ({ normal }) => normal.toArray()),
    uv: attribute(2, ({ metres }) => metres),
    edges: attribute(4, ({ edges = [] }) => [0, 1, 2, 3].map((i) => edges[i] ?? NO_EDGE)),
    color: attribute(3, () => rgb),
  };
  return Object.assign(shaded(geometry), { userData: { color } });
}

/**
 * Every mesh at or below an object, with its world matrix up to date.
 * @param {Object3D} object
 */
export function piecesOf(object) {
  object.updateMatrixWorld(true);
  return /** @type {Mesh[]} */ (object.getObjectsByProperty('isMesh', true));
}

/** @param {Mesh} mesh */
export function worldGeometryOf({ geometry, matrixWorld }) {
  return new BufferGeometry().copy(geometry).applyMatrix4(matrixWorld);
}

/**
 * One mesh that looks like all the pieces at or below an object.
 * @param {Object3D} object
 */
export function mergePieces(object) {
  return shaded(mergeGeometries(piecesOf(object).map(worldGeometryOf)));
}

/** @param {BufferGeometry} geometry */
function shaded(geometry) {
  const mesh = new Mesh(geometry, pieceMaterial());
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}
