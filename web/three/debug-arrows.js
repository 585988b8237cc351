import {
  DoubleSide,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  LatheGeometry,
  MathUtils,
  MeshBasicMaterial,
  Object3D,
  Vector2,
  Vector3,
} from 'three';
import { asOverlay, X_RAY } from './debug-style.js';

/** @import { Body, Vec3 } from '../core/index.js' */
/** @import { Shown } from './debug-view.js' */

const UP = new Vector3(0, 1, 0);

/* Metres. */
const SHAFT_RADIUS = 0.006;
const HEAD_RADIUS = 0.025;
const HEAD_LENGTH = 0.08;
const RING_WIDTH = 0.02;

/** Arrows. A body in a corner has three contacts. */
const FIRST_CAPACITY = 8;

/**
 * An arrow up from the origin, in a flat ring that shows the surface's tilt when it is seen end on.
 * @param {number} length
 * @param {number} ringRadius
 */
function arrowGeometry(length, ringRadius) {
  const neck = length - HEAD_LENGTH;
  const outline = [
    [ringRadius, 0],
    [ringRadius - RING_WIDTH, 0],
    [SHAFT_RADIUS, 0],
    [SHAFT_RADIUS, neck],
    [HEAD_RADIUS, neck],
    [0, length],
  ].map(([x, y]) => new Vector2(x, y));
  const geometry = new LatheGeometry(outline, 32);
  // The second band would fill the ring in. Each band of each slice has six indices.
  const isOpen = (/** @type {number} */ i) => Math.floor(i / 6) % (outline.length - 1) === 1;
  return geometry.setIndex(Array.from(geometry.index?.array ?? []).filter((_, i) => !isOpen(i)));
}

/** Normals of the surfaces that a body touches, as solid arrows that travel with it. */
export class DebugArrows {
  object = new Group();

  #read;
  #mesh;
  #pose = new Object3D();
  #normal = new Vector3();

  /**
   * @param {{color: number, length: number, ringRadius: number, order: number}} style
   * @param {(body: Body) => {point: Vec3, normal: Vec3}[]} read
   */
  constructor({ color, length, ringRadius, order }, read) {
    this.#read = read;
    const material = new MeshBasicMaterial({
      ...X_RAY,
      color,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.#mesh = new InstancedMesh(arrowGeometry(length, ringRadius), material, FIRST_CAPACITY);
    this.object.add(asOverlay(this.#mesh, order));
  }

  /** @param {Shown} shown */
  draw({ body, feet }) {
    const arrows = this.#read(body);
    const mesh = this.#mesh;
    if (arrows.length > mesh.instanceMatrix.count) {
      // This frees only the buffer that is being replaced.
      mesh.dispose();
      const capacity = MathUtils.ceilPowerOfTwo(arrows.length);
      mesh.instanceMatrix = new InstancedBufferAttribute(new Float32Array(16 * capacity), 16);
    }

    this.object.position.copy(feet);
    const steppedFeet = body.feet;
    const pose = this.#pose;
    arrows.forEach(({ point, normal }, index) => {
      pose.position.subVectors(point, steppedFeet);
      pose.quaternion.setFromUnitVectors(UP, this.#normal.copy(normal));
      pose.updateMatrix();
      mesh.setMatrixAt(index, pose.matrix);
    });
    mesh.count = arrows.length;
    mesh.instanceMatrix.needsUpdate = true;
  }
}
