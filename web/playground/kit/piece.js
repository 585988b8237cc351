// A piece is a mesh whose vertices hold all of its look, so that any number can be drawn as one.

import { Box3, BufferAttribute, BufferGeometry, Color, Mesh } from 'three';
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
  const { r, g, b } = new Color(color);
  const [positions, normals, uvs, edges, colors] = [3, 3, 2, 4, 3].map(
    (size) => new BufferAttribute(new Float32Array(size * vertices.length), size),
  );
  edges.array.fill(NO_EDGE);
  vertices.forEach(({ position, normal, metres, edges: toEdges = [] }, i) => {
    positions.setXYZ(i, position.x, position.y, position.z);
    normals.setXYZ(i, normal.x, normal.y, normal.z);
    colors.setXYZ(i, r, g, b);
    uvs.setXY(i, metres[0], metres[1]);
    toEdges.forEach((distance, edge) => edges.setComponent(i, edge, distance));
  });
  const geometry = new BufferGeometry();
  geometry.attributes = { position: positions, normal: normals, uv: uvs, edges, color: colors };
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

/**
 * A copy of each piece's geometry in the world's space, with the height of its base, lowest first.
 * @param {Object3D} object
 */
export function stackOf(object) {
  return piecesOf(object)
    .map((mesh) => ({
      geometry: mesh.geometry.clone().applyMatrix4(mesh.matrixWorld),
      base: new Box3().setFromObject(mesh).min.y,
    }))
    .sort((a, b) => a.base - b.base);
}

/**
 * One mesh that looks like all the pieces at or below an object.
 * @param {Object3D} object
 */
export function mergePieces(object) {
  // What stands on top is drawn first, so that what it hides is never shaded.
  const geometries = stackOf(object).map(({ geometry }) => geometry);
  return shaded(mergeGeometries(geometries.reverse()));
}

/** @param {BufferGeometry} geometry */
function shaded(geometry) {
  const mesh = new Mesh(geometry, pieceMaterial());
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}
