/** @param {RigidBody} rigidBody */
export function partsOf(rigidBody: RigidBody): Part[];
export type Part = {
    call: "addBox" | "addSphere" | "addCapsule" | "addCylinder" | "addMesh";
    options: any;
    /**
     * On the rigid body.
     */
    offset: Pose;
};
import type { RigidBody } from './rapier-types.js';
import type { Pose } from './vectors.js';
