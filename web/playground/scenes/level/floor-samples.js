// Points spread over all that is flat enough to stand on.

import { Triangle, Vector3 } from 'three';
import { forEachTriangle, triangleAt } from './triangles.js';

/** Of a unit normal: 37 degrees, so that a spawn is never on the verge of slipping. */
const MIN_FLOOR_UP = 0.8;

/** A floor that faces down is more often a ceiling, or the underside of something. */
const DOWNWARD_WEIGHT = 0.1;

/** Steps of a sequence that fills a square evenly, from the plastic number. */
const STEP_U = 0.7548776662;
const STEP_V = 0.569840291;

/**
 * The same points for the same triangles.
 * @param {import('surefoot/three').Triangles} triangles
 * @param {number} count
 */
export function sampleFloors(triangles, count) {
  const weights = new Float64Array(triangles.indices.length / 3);
  forEachTriangle(triangles, (triangle, { y }, i) => {
    if (Math.abs(y) < MIN_FLOOR_UP) return;
    // Between area, which a vast backdrop would win, and number, which a mug would.
    weights[i] = triangle.getArea() ** 0.7 * (y > 0 ? 1 : DOWNWARD_WEIGHT);
  });
  const spacing = weights.reduce((sum, weight) => sum + weight, 0) / count;

  /** @type {Vector3[]} */
  const points = [];
  const triangle = new Triangle();
  let passed = 0;
  weights.forEach((weight, i) => {
    passed += weight;
    while (passed > (points.length + 0.5) * spacing) {
      points.push(pointIn(triangleAt(triangles, i, triangle), points.length));
    }
  });
  return points;
}

/**
 * @param {Triangle} triangle
 * @param {number} n Which point of the sequence.
 */
function pointIn({ a, b, c }, n) {
  const [u, v] = [STEP_U, STEP_V].map((step) => (0.5 + n * step) % 1);
  return new Vector3().lerpVectors(b, c, v).lerp(a, 1 - Math.sqrt(u));
}
