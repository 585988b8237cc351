import {
  BufferGeometry,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  Points,
  PointsMaterial,
  Vector3,
} from 'three';
import { MAX_STEP_DURATION } from '../generated/abi.js';
import { asOverlay, changingAttribute, X_RAY } from './debug-style.js';

/** @import { Body, Vec3 } from '../core/index.js' */
/** @import { Shown } from './debug-view.js' */

const ON_GROUND = new Color(0xffe14d);
const IN_AIR = new Color(0xff4fd8);

/** Seconds between dots, at any step rate, so that their spacing shows the speed. */
const DOT_INTERVAL = 1 / 20;

/** Ten seconds of movement. */
const MAX_SEGMENTS = 200;

/** Metres. A body that moves less in a step stands still, which must not use up the trail. */
const STILL = 1e-5;

/** Where the feet have been: a ring of separate segments, so that a teleport can leave a gap. */
export class DebugTrail {
  object = new Group();

  #positions = changingAttribute(2 * MAX_SEGMENTS);
  #colors = changingAttribute(2 * MAX_SEGMENTS);
  #geometry = new BufferGeometry()
    .setAttribute('position', this.#positions)
    .setAttribute('color', this.#colors);
  /** How many were ever finished. The next one is open, and ends at the feet. */
  #segments = 0;
  #hasBegun = false;
  #lastDot = new Vector3();
  #point = new Vector3();

  /** The last step, which is laid down only as far as it has been shown. */
  #from = new Vector3();
  #to = new Vector3();
  #duration = 0;
  #color = ON_GROUND;
  /** Seconds from that step's start. */
  #nextDotTime = DOT_INTERVAL;

  constructor() {
    const options = { ...X_RAY, vertexColors: true };
    const dots = new PointsMaterial({ ...options, size: 5, sizeAttenuation: false });
    this.object.add(
      asOverlay(new LineSegments(this.#geometry, new LineBasicMaterial(options)), 2),
      asOverlay(new Points(this.#geometry, dots), 2),
    );
    this.clear();
  }

  clear() {
    this.#segments = this.#duration = 0;
    this.#hasBegun = false;
    this.#geometry.setDrawRange(0, 0);
  }

  /**
   * @param {Vector3} from
   * @param {Body} body At the end of the step.
   * @param {number} dt
   */
  addStep(from, body, dt) {
    this.#layUpTo(1);
    this.#nextDotTime -= this.#duration;
    if (!this.#hasBegun || !from.equals(this.#to)) {
      if (this.#hasBegun) this.#finishSegment(this.#to);
      this.#lastDot.copy(from);
      this.#nextDotTime = DOT_INTERVAL;
    }
    this.#hasBegun = true;
    this.#from.copy(from);
    this.#to.copy(body.feet);
    this.#duration = from.distanceTo(this.#to) < STILL ? 0 : Math.min(dt, MAX_STEP_DURATION);
    this.#color = body.isGrounded ? ON_GROUND : IN_AIR;
  }

  /** @param {Shown} shown */
  draw({ alpha }) {
    if (!this.#hasBegun) return;
    this.#layUpTo(alpha);
    this.#setOpenSegment(this.#point.lerpVectors(this.#from, this.#to, alpha));
    this.#geometry.setDrawRange(0, 2 * Math.min(this.#segments + 1, MAX_SEGMENTS));
  }

  /** @param {number} alpha */
  #layUpTo(alpha) {
    for (; this.#nextDotTime <= alpha * this.#duration; this.#nextDotTime += DOT_INTERVAL) {
      const share = this.#nextDotTime / this.#duration;
      this.#finishSegment(this.#point.lerpVectors(this.#from, this.#to, share));
    }
  }

  /** @param {Vector3} end */
  #finishSegment(end) {
    this.#setOpenSegment(end);
    this.#lastDot.copy(end);
    this.#segments++;
  }

  /** @param {Vec3} end */
  #setOpenSegment(end) {
    const first = 2 * (this.#segments % MAX_SEGMENTS);
    const { r, g, b } = this.#color;
    const start = this.#lastDot;
    this.#positions.setXYZ(first, start.x, start.y, start.z).setXYZ(first + 1, end.x, end.y, end.z);
    this.#colors.setXYZ(first, r, g, b).setXYZ(first + 1, r, g, b);
    this.#positions.needsUpdate = this.#colors.needsUpdate = true;
  }
}
