import type { Quat, Vec3 } from '../core/index.js';
export type Collider = {
    shape: {
        type: number;
    };
    isSensor(): boolean;
    isEnabled(): boolean;
    translationWrtParent(): Vec3 | null;
    rotationWrtParent(): Quat | null;
    clearShapeCache(): void;
};
export type RigidBody = {
    handle: number;
    numColliders(): number;
    collider(index: number): Collider;
    isDynamic(): boolean;
    isSleeping(): boolean;
    wakeUp(): void;
    translation(): Vec3;
    rotation(): Quat;
    setTranslation(position: Vec3, wakeUp: boolean): void;
    setRotation(rotation: Quat, wakeUp: boolean): void;
    linvel(): Vec3;
    setLinvel(velocity: Vec3, wakeUp: boolean): void;
    setAngvel(velocity: Vec3, wakeUp: boolean): void;
    velocityAtPoint(point: Vec3): Vec3;
    mass(): number;
    gravityScale(): number;
    worldCom(): Vec3;
    effectiveInvMass(): Vec3;
    effectiveWorldInvInertia(): Record<'m11' | 'm12' | 'm13' | 'm22' | 'm23' | 'm33', number>;
    applyImpulseAtPoint(impulse: Vec3, point: Vec3, wakeUp: boolean): void;
    addForceAtPoint(force: Vec3, point: Vec3, wakeUp: boolean): void;
    userForce(): Vec3;
    userTorque(): Vec3;
    addForce(force: Vec3, wakeUp: boolean): void;
    addTorque(torque: Vec3, wakeUp: boolean): void;
    resetForces(wakeUp: boolean): void;
    resetTorques(wakeUp: boolean): void;
};
export type RapierWorld<B extends RigidBody = RigidBody> = {
    gravity: Vec3;
    timestep: number;
    step(): void;
    getRigidBody(handle: number): B;
    forEachActiveRigidBody(visit: (rigidBody: B) => void): void;
};
/** @import { Quat, Vec3 } from '../core/index.js' */
/**
 * @typedef {{
 *   shape: {type: number},
 *   isSensor(): boolean,
 *   isEnabled(): boolean,
 *   translationWrtParent(): Vec3 | null,
 *   rotationWrtParent(): Quat | null,
 *   clearShapeCache(): void,
 * }} Collider
 */
/**
 * @typedef {{
 *   handle: number,
 *   numColliders(): number,
 *   collider(index: number): Collider,
 *   isDynamic(): boolean,
 *   isSleeping(): boolean,
 *   wakeUp(): void,
 *   translation(): Vec3,
 *   rotation(): Quat,
 *   setTranslation(position: Vec3, wakeUp: boolean): void,
 *   setRotation(rotation: Quat, wakeUp: boolean): void,
 *   linvel(): Vec3,
 *   setLinvel(velocity: Vec3, wakeUp: boolean): void,
 *   setAngvel(velocity: Vec3, wakeUp: boolean): void,
 *   velocityAtPoint(point: Vec3): Vec3,
 *   mass(): number,
 *   gravityScale(): number,
 *   worldCom(): Vec3,
 *   effectiveInvMass(): Vec3,
 *   effectiveWorldInvInertia(): Record<'m11' | 'm12' | 'm13' | 'm22' | 'm23' | 'm33', number>,
 *   applyImpulseAtPoint(impulse: Vec3, point: Vec3, wakeUp: boolean): void,
 *   addForceAtPoint(force: Vec3, point: Vec3, wakeUp: boolean): void,
 *   userForce(): Vec3,
 *   userTorque(): Vec3,
 *   addForce(force: Vec3, wakeUp: boolean): void,
 *   addTorque(torque: Vec3, wakeUp: boolean): void,
 *   resetForces(wakeUp: boolean): void,
 *   resetTorques(wakeUp: boolean): void,
 * }} RigidBody
 */
/**
 * @template {RigidBody} [B=RigidBody]
 * @typedef {{
 *   gravity: Vec3,
 *   timestep: number,
 *   step(): void,
 *   getRigidBody(handle: number): B,
 *   forEachActiveRigidBody(visit: (rigidBody: B) => void): void,
 * }} RapierWorld
 */
export {};
