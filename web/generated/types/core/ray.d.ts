/**
 * @param {Registry} registry
 * @param {Ray} ray
 * @returns {RayHit | null}
 */
export function castRay(registry: Registry, ray: Ray): RayHit | null;
export type Ray = {
    origin: Vec3;
    /**
     * Any length but zero.
     */
    direction: Vec3;
    /**
     * No limit by default.
     */
    maxDistance?: number | undefined;
    /**
     * Bits. Only what has one of them in its `layer` is hit.
     */
    mask?: number | undefined;
};
export type RayHit = {
    distance: number;
    point: Vec3;
    /**
     * Against the ray.
     */
    normal: Vec3;
    /**
     * What was hit, if a solid.
     */
    solid: Solid | null;
    /**
     * What was hit, if a body.
     */
    body: Body | null;
    /**
     * Its index in a mesh as given; otherwise 0.
     */
    triangle: number;
};
import type { Registry } from './registry.js';
import type { Vec3 } from './values.js';
import type { Solid } from './solid.js';
import type { Body } from './body.js';
