// A heightfield, as the options for `world.addHeightfield` and as a piece with the same triangles.

import { Vector3 } from 'three';
import { QUAD } from './faces.js';
import { piece } from './piece.js';

/** @import { Span } from './shapes.js' */

/**
 * Sampled every metre.
 * @param {string} color
 * @param {{x: Span, z: Span, heightAt: (x: number, z: number) => number}} options
 */
export function terrain(color, { x, z, heightAt }) {
  const size = { x: x[1] - x[0], z: z[1] - z[0] };
  const [columns, rows] = [size.x + 1, size.z + 1];
  const points = Array.from({ length: columns * rows }, (_, i) => {
    const at = { x: x[0] + (i % columns), z: z[0] + Math.floor(i / columns) };
    return new Vector3(at.x, heightAt(at.x, at.z), at.z);
  });

  const across = distancesAlong(points, 1, (i) => i % columns === 0);
  const down = distancesAlong(points, columns, (i) => i < columns);
  const vertices = points.map((position, i) => {
    /** @type {(dx: number, dz: number) => number} */
    const drop = (dx, dz) =>
      heightAt(position.x - dx, position.z - dz) - heightAt(position.x + dx, position.z + dz);
    const normal = new Vector3(drop(0.5, 0), 1, drop(0, 0.5)).normalize();
    return { position, normal, metres: [across[i], down[i]] };
  });
  const triangles = points.flatMap((point, i) => {
    if (point.x === x[1] || point.z === z[1]) return [];
    const quad = [i, i + columns, i + columns + 1, i + 1];
    return QUAD.map((corner) => vertices[quad[corner]]);
  });

  const position = { x: x[0] + size.x / 2, y: 0, z: z[0] + size.z / 2 };
  return {
    mesh: piece(color, triangles),
    heightfield: { position, size, columns, rows, heights: points.map(({ y }) => y) },
  };
}

/**
 * How far each point is from the start of its row or column, over the hills and not through them.
 * @param {Vector3[]} points
 * @param {number} stride From a point to the next in its line.
 * @param {(index: number) => boolean} isFirst
 */
function distancesAlong(points, stride, isFirst) {
  const distances = points.map(() => 0);
  points.forEach((point, i) => {
    if (!isFirst(i)) distances[i] = distances[i - stride] + point.distanceTo(points[i - stride]);
  });
  return distances;
}
