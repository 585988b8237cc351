// What a follow camera shows at one moment.

import { Euler, MathUtils, Quaternion, Vector3 } from 'three';

/** @import { Body, Camera } from '../core/index.js' */

const scratchAngles = /* @__PURE__ */ new Euler();
const scratchRotation = /* @__PURE__ */ new Quaternion();

export class Shot {
  position = new Vector3();
  yaw = 0;
  pitch = 0;
  opacity = 1;
  /** @type {Camera['target']} */
  target = null;
  targetPoint = new Vector3();
  #eye = new Vector3();
  /** From the eye, along the camera's own axes. Blended so, an orbit is an arc and not a chord. */
  #arm = new Vector3();

  /**
   * @param {Camera} follow
   * @param {Body} body
   */
  read({ position, yaw, pitch, opacity, target, targetPoint }, { eye }) {
    Object.assign(this, { yaw, pitch, opacity, target });
    this.position.copy(position);
    if (targetPoint) this.targetPoint.copy(targetPoint);
    this.#eye.copy(eye);
    this.#arm.copy(position).sub(eye).applyQuaternion(this.#rotation().invert());
  }

  /**
   * @param {Shot} start
   * @param {Shot} end
   * @param {number} alpha
   */
  blend(start, end, alpha) {
    for (const name of /** @type {const} */ (['yaw', 'pitch', 'opacity'])) {
      this[name] = MathUtils.lerp(start[name], end[name], alpha);
    }
    this.target = end.target;
    const share = start.target === end.target ? alpha : 1;
    this.targetPoint.lerpVectors(start.targetPoint, end.targetPoint, share);
    this.#eye.lerpVectors(start.#eye, end.#eye, alpha);
    this.#arm.lerpVectors(start.#arm, end.#arm, alpha);
    this.position.copy(this.#arm).applyQuaternion(this.#rotation()).add(this.#eye);
  }

  #rotation() {
    return scratchRotation.setFromEuler(scratchAngles.set(this.pitch, this.yaw, 0, 'YXZ'));
  }
}
