import { BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three';
import { asOverlay, changingAttribute, X_RAY } from './debug-style.js';

/** @import { Shown } from './debug-view.js' */

const MERIDIANS = 8;
const PIECES_AROUND = 32;
const PIECES_TO_POLE = 8;

/**
 * Line ends on the lower half of a unit sphere: its rim, and ribs down to its pole.
 * @returns {Vector3[]}
 */
function bowl() {
  const ends = [];
  for (let i = 0; i < PIECES_AROUND; i++) {
    ends.push(onBowl(i / PIECES_AROUND, 0), onBowl((i + 1) / PIECES_AROUND, 0));
  }
  for (let rib = 0; rib < MERIDIANS; rib++) {
    const turn = rib / MERIDIANS;
    for (let i = 0; i < PIECES_TO_POLE; i++) {
      ends.push(onBowl(turn, i / PIECES_TO_POLE), onBowl(turn, (i + 1) / PIECES_TO_POLE));
    }
  }
  return ends;
}

/**
 * @param {number} turn From 0 to 1, around.
 * @param {number} depth From 0 at the rim to 1 at the pole.
 */
function onBowl(turn, depth) {
  return new Vector3().setFromSphericalCoords(1, ((1 + depth) * Math.PI) / 2, 2 * Math.PI * turn);
}

/** The body's own shape, as wires. */
export class DebugCapsule {
  object;

  #bowl = bowl();
  #rim = Array.from({ length: MERIDIANS }, (_, rib) => onBowl(rib / MERIDIANS, 0));
  #positions = changingAttribute(2 * (this.#bowl.length + MERIDIANS));
  #radius = 0;
  #height = 0;

  constructor() {
    const geometry = new BufferGeometry().setAttribute('position', this.#positions);
    this.object = asOverlay(new LineSegments(geometry, new LineBasicMaterial(X_RAY)), 3);

    // From within, the upper wires would be bars across the view, so only the bowl is drawn.
    const eye = new Vector3();
    this.object.onBeforeRender = (_, __, camera) => {
      eye.setFromMatrixPosition(camera.matrixWorld).sub(this.object.position);
      const isWithin =
        Math.hypot(eye.x, eye.z) < this.#radius && eye.y > 0 && eye.y < this.#height + this.#radius;
      geometry.setDrawRange(0, isWithin ? this.#bowl.length : Infinity);
    };
  }

  /** @param {Shown} shown */
  draw({ body, feet, height }) {
    const { radius } = body.tuning;
    this.object.position.copy(feet);
    if (radius === this.#radius && height === this.#height) return;
    this.#radius = radius;
    this.#height = height;

    let count = 0;
    /**
     * @param {Vector3} onSphere
     * @param {boolean} isUpper
     */
    const add = ({ x, y, z }, isUpper) => {
      const fromTip = (1 + y) * radius;
      this.#positions.setXYZ(count++, x * radius, isUpper ? height - fromTip : fromTip, z * radius);
    };
    for (const isUpper of [false, true]) for (const end of this.#bowl) add(end, isUpper);
    for (const end of this.#rim) for (const isUpper of [false, true]) add(end, isUpper);
    this.#positions.needsUpdate = true;
  }
}
