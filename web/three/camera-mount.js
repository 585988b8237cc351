// Reads and sets a camera's pose in the world, whatever it hangs from.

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
   * Widens the projection but leaves `fov` as it was. Left in `fov`, the angle would be added
   * again every frame in a game that eases its zoom with `fov += (target - fov) * rate`.
   * @param {number} angle Radians.
   */
  widen(angle) {
    const camera = /** @type {PerspectiveCamera} */ (this.#camera);
    if (!camera.isPerspectiveCamera || (angle === 0 && !this.#isWidened)) return;

    const { fov } = camera;
    camera.fov = Math.min(fov + MathUtils.radToDeg(angle), MAX_FOV);
    camera.updateProjectionMatrix();
    camera.fov = fov;
    this.#isWidened = angle !== 0;
  }
}
