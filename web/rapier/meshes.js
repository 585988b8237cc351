// Triangles for the shapes that surefoot has no primitive for.
import { ORIGIN } from '../core/values.js';
import { add, cross, dot, normalize, scale, subtract } from './vectors.js';

/** @import { Vec3 } from '../core/index.js' */

/** @typedef {{positions: ArrayLike<number>, indices: ArrayLike<number>}} Mesh */

/** The rim then falls short of a circle by under 1% of its radius. */
const CONE_SIDES = 24;

/**
 * @param {number} radius
 * @param {number} halfHeight
 * @returns {Mesh}
 */
export function coneMesh(radius, halfHeight) {
  const positions = [0, halfHeight, 0, 0, -halfHeight, 0];
  const indices = [];
  for (let i = 0; i < CONE_SIDES; i++) {
    const angle = (2 * Math.PI * i) / CONE_SIDES;
    const [here, next] = [2 + i, 2 + ((i + 1) % CONE_SIDES)];
    positions.push(radius * Math.sin(angle), -halfHeight, radius * Math.cos(angle));
    indices.push(0, here, next, 1, next, here);
  }
  return { positions, indices };
}

/**
 * Moves each face of a convex mesh out by `border`, and closes the gaps with bevels.
 * @param {Mesh} mesh
 * @param {number} border
 * @returns {{positions: ArrayLike<number>, indices?: ArrayLike<number>}}
 */
export function inflate(mesh, border) {
  if (border === 0) return mesh;
  const { positions: p, indices } = mesh;
  const points = Array.from({ length: p.length / 3 }, (_, i) => ({
    x: p[3 * i],
    y: p[3 * i + 1],
    z: p[3 * i + 2],
  }));
  const inside = points.reduce((sum, point) => add(sum, point, 1 / points.length), ORIGIN);

  const faces = Array.from({ length: indices.length / 3 }, (_, i) => {
    const corners = [indices[3 * i], indices[3 * i + 1], indices[3 * i + 2]];
    const [a, b, c] = corners.map((corner) => points[corner]);
    const normal = normalize(cross(subtract(b, a), subtract(c, a)));
    const edges = corners.map((corner, k) => [corner, corners[(k + 1) % 3]]);
    return { edges, normal: scale(normal, Math.sign(dot(normal, subtract(a, inside)))) };
  });

  /** @type {Map<string, Vec3>} The sum of the normals round each corner and each edge. */
  const sums = new Map();
  /** @type {(a: number, b: number) => string} A corner is an edge to itself. */
  const keyOf = (a, b) => `${Math.min(a, b)} ${Math.max(a, b)}`;
  for (const { edges, normal } of faces) {
    for (const key of edges.flatMap(([a, b]) => [keyOf(a, a), keyOf(a, b)])) {
      sums.set(key, add(sums.get(key) ?? ORIGIN, normal));
    }
  }
  /** @type {(a: number, b: number) => Vec3} */
  const moveOut = (a, b) => add(points[a], normalize(sums.get(keyOf(a, b)) ?? ORIGIN), border);

  // Each face has a skirt out to the middle of its edges and corners, where its neighbours' end.
  const triangles = faces.flatMap(({ edges, normal }) => {
    const lift = (/** @type {number} */ corner) => add(points[corner], normal, border);
    const skirt = edges.flatMap(([a, b]) => [
      ...[lift(a), moveOut(a, a), moveOut(a, b)],
      ...[lift(a), moveOut(a, b), moveOut(b, a)],
      ...[lift(a), moveOut(b, a), lift(b)],
      ...[lift(b), moveOut(b, a), moveOut(b, b)],
    ]);
    return [...edges.map(([a]) => lift(a)), ...skirt];
  });
  return { positions: triangles.flatMap(({ x, y, z }) => [x, y, z]) };
}
