import { Follower } from './follower.js';
import type { Object3D } from 'three';
import type { BodyEvent, Contact, Hit, Solid, World } from '../core/index.js';
import type { Part } from './collect-triangles.js';
export type ObjectOptions = {
    /**
     * Whether it follows the object's position and rotation.
     */
    moving?: boolean;
    /**
     * Bits; 1 by default.
     */
    layer?: number;
    /**
     * Velocities are along the object's own
     * axes. With `water` or `wind`, the object is a volume.
     */
    traits?: import('./piece-traits.js').Traits;
    /**
     * Becomes the `userData` of its solids.
     */
    userData?: any;
};
export type Touch = Hit | Contact | BodyEvent | null;
/** @import { Object3D } from 'three' */
/** @import { BodyEvent, Contact, Hit, Solid, World } from '../core/index.js' */
/** @import { Part } from './collect-triangles.js' */
/**
 * @typedef {object} ObjectOptions
 * @property {boolean} [moving] Whether it follows the object's position and rotation.
 * @property {number} [layer] Bits; 1 by default.
 * @property {import('./piece-traits.js').Traits} [traits] Velocities are along the object's own
 *   axes. With `water` or `wind`, the object is a volume.
 * @property {any} [userData] Becomes the `userData` of its solids.
 */
/** @typedef {Hit | Contact | BodyEvent | null} Touch */
/** The solids and volumes that stand for one three.js object. */
export declare class AddedObject {
    #private;
    /** @readonly */
    readonly solids: readonly import("../core/solid.js").Solid[];
    /**
     * @param {World} world
     * @param {Map<Solid, Part[]>} partsBySolid
     * @param {Follower[]} followers
     */
    constructor(world: World, partsBySolid: Map<Solid, Part[]>, followers: Follower[]);
    /**
     * The mesh or trigger that a hit, a contact or an event is on; null if none of this object's.
     * @param {Touch} touch
     */
    objectOf(touch: Touch): Object3D<import("three").Object3DEventMap> | null;
    /**
     * Which instance of an `InstancedMesh` or a `BatchedMesh` it is on; otherwise null.
     * @param {Touch} touch
     */
    instanceIdOf(touch: Touch): number | null;
    /**
     * Call after putting a followed object somewhere new: its solids are there at once, and carry,
     * push and throw no one.
     * @param {Object3D} [object3D] Only what follows this object or one below it.
     */
    teleport(object3D?: Object3D): void;
    /** Takes its solids out of the world and stops following. The three.js object is left alone. */
    remove(): void;
}
/**
 * Makes an object and all below it solid, where it is now. The object is never changed.
 * @param {World} world
 * @param {Object3D} object3D
 * @param {ObjectOptions} [options]
 */
export declare function addObject(world: World, object3D: Object3D, options?: ObjectOptions): AddedObject;
