import type { RigidBody } from './rapier-types.js';
import type { Pose } from './vectors.js';
export type Part = {
    call: 'addBox' | 'addSphere' | 'addCapsule' | 'addCylinder' | 'addMesh';
    options: any;
    /**
     * On the rigid body.
     */
    offset: Pose;
};
/** @param {RigidBody} rigidBody */
export declare function partsOf(rigidBody: RigidBody): Part[];
