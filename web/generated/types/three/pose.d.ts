import { Matrix4, Quaternion, Vector3 } from 'three';
export declare class Pose {
    position: Vector3;
    rotation: Quaternion;
    /**
     * `Matrix4.decompose` gives no true rotation under shear or a scale of zero, so the axes are
     * squared up here. What is left over stays the same however the whole is moved and turned.
     * @param {Matrix4} matrix
     */
    setFromMatrix(matrix: Matrix4): this;
    /** From the world into this pose's own space. */
    inverseMatrix(): Matrix4;
    /** @param {Pose} other */
    copy(other: Pose): this;
    /** @param {Pose} other */
    equals(other: Pose): boolean;
    /**
     * @param {Pose} other
     * @param {number} share Of the way there.
     */
    moveToward(other: Pose, share: number): this;
    /** @param {Vector3} offset In its own space. */
    shift(offset: Vector3): this;
}
