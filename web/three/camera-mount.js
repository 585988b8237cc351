// Reads and sets a camera's pose in the world, whatever it hangs from, and fits its lens.

import { Euler, MathUtils, Quaternion } from 'three';

/** @import { Object3D, PerspectiveCamera, Vector3 } from 'three' */

/**
 * @typedef {object} Look
 * @property {number} yaw Radians. 0 faces -Z; more turns left.
 * @property {number} pitch Radians. More looks up.
 */

/** Degrees. At 180 a perspective projection turns inside out. */
const MAX_FOV = 179;

const scratchRotation = /* @__PURE__ */ new Quaternion();

/**
 * Where a camera faces, in the world.
 * @param {Object3D} camera
 * @returns {Look}
 */
export function lookOf(camera) {
  const angles = new Euler().setFromQuaternion(camera.getWorldQuaternion(scratchRotation), 'YXZ');
  return { yaw: angles.y, pitch: angles.x };
}

export class CameraMount {
  #camera;
  #isWidened = false;
  /** @type {{own: number, fitted: number} | null} While the near plane is not the game's own. */
  #near = null;

  /** @param {Object3D} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /**
   * @param {Vector3} position In the world.
   * @param {Look | null} look Null leaves the rotation alone.
   */
  place(position, look) {
    const camera = this.#camera;
    const { parent } = camera;
    camera.position.copy(position);
    parent?.worldToLocal(camera.position);

    if (look) {
      camera.rotation.set(look.pitch, look.yaw, 0, 'YXZ');
      if (parent)
        camera.quaternion.premultiply(parent.getWorldQuaternion(scratchRotation).invert());
    }
    // So that a ray aimed from the camera before the next render starts in the right place.
    camera.updateMatrix();
    camera.updateWorldMatrix(false, false);
  }

  /**
   * @param {number} kick Radians to add to the field of view.
   * @param {number} [room] Metres. `near` is lowered until its plane's corners are no further away.
   */
  setLens(kick, room = Infinity) {
    const camera = /** @type {PerspectiveCamera} */ (this.#camera);
    if (!camera.isPerspectiveCamera) return;
    if (kick !== 0 || this.#isWidened) project(camera, kick);
    this.#isWidened = kick !== 0;

    const own = camera.near === this.#near?.fitted ? this.#near.own : camera.near;
    const fitted = Math.min(own, room / cornerReach(camera));
    this.#near = fitted < own ? { own, fitted } : null;
    if (camera.near === fitted) return;
    camera.near = fitted;
    project(camera, kick);
  }
}

/**
 * Widens the projection but leaves `fov` as it was. Left in `fov`, the angle would be added
 * again every frame in a game that eases its zoom with `fov += (target - fov) * rate`.
 * @param {PerspectiveCamera} camera
 * @param {number} kick Radians.
 */
function project(camera, kick) {
  const { fov } = camera;
  camera.fov = Math.min(fov + MathUtils.radToDeg(kick), MAX_FOV);
  camera.updateProjectionMatrix();
  camera.fov = fov;
}

/**
 * How far away the furthest corner of the view is, for each metre of depth.
 * @param {PerspectiveCamera} camera
 */
function cornerReach({ projectionMatrix: { elements } }) {
  const [width, height] = [1 + Math.abs(elements[8]), 1 + Math.abs(elements[9])];
  // Not a number while a hidden canvas gives the camera no aspect.
  return Math.hypot(1, width / elements[0], height / elements[5]) || 1;
}
