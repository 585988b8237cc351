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
    return { corners, normal: scale(normal, Math.sign(dot(normal, subtract(a, inside)))) };
  });
  /** @type {Vec3[]} */
  const outward = points.map(() => ORIGIN);
  for (const { corners, normal } of faces) {
    for (const corner of corners) outward[corner] = add(outward[corner], normal);
  }

  // Each face has a skirt down to its edges, moved out too, where it meets its neighbours' skirts.
  const tips = points.map((point, i) => add(point, normalize(outward[i]), border));
  const triangles = faces.flatMap(({ corners, normal }) => {
    const lifted = corners.map((corner) => add(points[corner], normal, border));
    const skirt = corners.flatMap((corner, i) => {
      const j = (i + 1) % 3;
      return [lifted[i], tips[corner], lifted[j], lifted[j], tips[corner], tips[corners[j]]];
    });
    return [...lifted, ...skirt];
  });
  return { positions: triangles.flatMap(({ x, y, z }) => [x, y, z]) };
}
