// The part of a world matrix that a solid can follow: a position and a rotation.

import { Matrix4, Quaternion, Vector3 } from 'three';

const x = /* @__PURE__ */ new Vector3();
const y = /* @__PURE__ */ new Vector3();
const z = /* @__PURE__ */ new Vector3();
const basis = /* @__PURE__ */ new Matrix4();

export class Pose {
  position = new Vector3();
  rotation = new Quaternion();

  /**
   * `Matrix4.decompose` gives no true rotation under shear or a scale of zero, so the axes are
   * squared up here. What is left over stays the same however the whole is moved and turned.
   * @param {Matrix4} matrix
   */
  setFromMatrix(matrix) {
    this.position.setFromMatrixPosition(matrix);
    x.setFromMatrixColumn(matrix, 0);
    y.setFromMatrixColumn(matrix, 1);
    z.setFromMatrixColumn(matrix, 2);
    if (x.lengthSq() === 0) x.crossVectors(y, z);
    if (y.lengthSq() === 0) y.crossVectors(z, x);
    z.crossVectors(x, y);
    // Scaled to a line or a point, it has no rotation to give.
    if (z.lengthSq() === 0) return this;

    y.crossVectors(z.normalize(), x.normalize());
    this.rotation.setFromRotationMatrix(basis.makeBasis(x, y, z));
    return this;
  }

  /** From the world into this pose's own space. */
  inverseMatrix() {
    return new Matrix4().compose(this.position, this.rotation, new Vector3(1, 1, 1)).invert();
  }

  /** @param {Pose} other */
  copy(other) {
    this.position.copy(other.position);
    this.rotation.copy(other.rotation);
    return this;
  }

  /** @param {Pose} other */
  equals(other) {
    return this.position.equals(other.position) && this.rotation.equals(other.rotation);
  }

  /**
   * @param {Pose} other
   * @param {number} share Of the way there.
   */
  moveToward(other, share) {
    this.position.lerp(other.position, share);
    if (!this.rotation.equals(other.rotation)) this.rotation.slerp(other.rotation, share);
    return this;
  }

  /** @param {Vector3} offset In its own space. */
  shift(offset) {
    this.position.add(x.copy(offset).applyQuaternion(this.rotation));
    return this;
  }
}
