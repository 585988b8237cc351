import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Triangle,
  Vector3,
} from 'three';
import { asOverlay, changingAttribute, X_RAY } from './debug-style.js';

/** @import { Shown } from './debug-view.js' */

const WALKABLE = new Color(0x00d5ff);
const TOO_STEEP = new Color(0xff7a1a);

/** Triangles. Most levels never have more near a body. */
const FIRST_CAPACITY = 64;

/** The triangles that the simulation holds near the body, coloured by whether it can walk them. */
export class DebugTriangles {
  object = new Group();

  #faces = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      ...X_RAY,
      vertexColors: true,
      opacity: 0.16,
      side: DoubleSide,
      forceSinglePass: true,
      // Only the nearest faces are tinted, or the layers would add up to a fog.
      depthTest: true,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4,
    }),
  );
  #edges = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ ...X_RAY, vertexColors: true, opacity: 0.85 }),
  );
  #positions = changingAttribute(0);
  #colors = changingAttribute(0);
  #triangle = new Triangle();
  #corners = [this.#triangle.a, this.#triangle.b, this.#triangle.c];
  #normal = new Vector3();

  constructor() {
    this.object.add(asOverlay(this.#faces, 0), asOverlay(this.#edges, 1));
    this.#reserve(FIRST_CAPACITY);
  }

  /** @param {Shown} shown */
  draw({ body }) {
    const numbers = body.nearbyTriangles();
    const count = numbers.length / 9;
    if (3 * count > this.#positions.count) this.#reserve(MathUtils.ceilPowerOfTwo(count));

    // Corners are kept relative to the body, where 32 bits are exact enough however far out it is.
    const middle = this.object.position.copy(body.feet);
    middle.y += body.height / 2;
    const leastRise = Math.cos(body.tuning.maxSlopeAngle);
    const corners = this.#corners;
    for (let first = 0; first < 3 * count; first += 3) {
      for (let i = 0; i < 3; i++) corners[i].fromArray(numbers, 3 * (first + i)).sub(middle);
      // Triangles have two sides, and the one that counts faces the body.
      const normal = this.#triangle.getNormal(this.#normal);
      if (normal.dot(corners[0]) > 0) normal.negate();
      const { r, g, b } = normal.y >= leastRise ? WALKABLE : TOO_STEEP;
      for (let i = 0; i < 3; i++) {
        this.#positions.setXYZ(first + i, corners[i].x, corners[i].y, corners[i].z);
        this.#colors.setXYZ(first + i, r, g, b);
      }
    }
    this.#positions.needsUpdate = this.#colors.needsUpdate = true;
    this.#faces.geometry.setDrawRange(0, 3 * count);
    this.#edges.geometry.setDrawRange(0, 6 * count);
  }

  /** @param {number} capacity Triangles. */
  #reserve(capacity) {
    this.#positions = changingAttribute(3 * capacity);
    this.#colors = changingAttribute(3 * capacity);
    for (const drawn of [this.#faces, this.#edges]) {
      drawn.geometry.dispose();
      drawn.geometry = new BufferGeometry()
        .setAttribute('position', this.#positions)
        .setAttribute('color', this.#colors);
    }
    const ends = [];
    for (let a = 0; a < 3 * capacity; a += 3) ends.push(a, a + 1, a + 1, a + 2, a + 2, a);
    this.#edges.geometry.setIndex(ends);
  }
}
