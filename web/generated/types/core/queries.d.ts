import type { Body } from './body.js';
import type { Registry } from './registry.js';
import type { Solid } from './solid.js';
import type { Quat, Vec3 } from './values.js';
export type Filter = {
    /**
     * Bits. Only what has one of them in its `layer` is found.
     */
    mask?: number;
    /**
     * A body to leave out, such as the one that asks.
     */
    ignore?: Body | null;
};
export type Cast = Filter & {
    origin: Vec3;
    direction: Vec3;
    maxDistance?: number;
    all?: boolean;
};
export type Sphere = {
    radius: number;
};
export type Capsule = {
    radius: number;
    height: number;
    rotation?: Quat;
};
export type Overlap = Filter & {
    position: Vec3;
};
export type Closest = Filter & {
    position: Vec3;
    maxDistance?: number;
};
export type CastResult<C extends Cast> = C extends {
    all: true;
} ? Hit[] : C extends {
    all?: false;
} | {
    origin: Vec3;
    all?: undefined;
} ? Hit | null : Hit[] | Hit | null;
export type Hit = {
    /**
     * How far a cast went, or how far away a closest point is.
     */
    distance: number;
    /**
     * How far in an overlap is, or a cast started; otherwise 0.
     */
    depth: number;
    /**
     * On the surface.
     */
    point: Vec3;
    /**
     * Of the contact, away from what was hit.
     */
    normal: Vec3;
    /**
     * Of the surface itself, which at an edge is not the contact's.
     */
    faceNormal: Vec3;
    /**
     * What was hit, if a solid.
     */
    solid: Solid | null;
    /**
     * What was hit, if a body.
     */
    body: Body | null;
    /**
     * Its index in a mesh as given, or in a heightfield's grid; otherwise 0.
     */
    triangle: number;
};
export declare const castRay: (registry: Registry, options: any) => any;
export declare const castSphere: (registry: Registry, options: any) => any;
export declare const castCapsule: (registry: Registry, options: any) => any;
export declare const overlapSphere: (registry: Registry, options: any) => any;
export declare const overlapCapsule: (registry: Registry, options: any) => any;
export declare const closestPoint: (registry: Registry, options: any) => any;
