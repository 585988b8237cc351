/**
 * Makes an object and all below it solid, where it is now. It is read once and never changed.
 * @param {World} world
 * @param {Object3D} object3D
 * @param {ObjectOptions} [options]
 */
export function addObject(world: World, object3D: Object3D, options?: ObjectOptions): AddedObject;
/** @import { Object3D } from 'three' */
/** @import { BodyEvent, Contact, Hit, Solid, World } from '../core/index.js' */
/** @import { Part } from './collect-triangles.js' */
/**
 * @typedef {object} ObjectOptions
 * @property {number} [layer] Bits; 1 by default.
 * @property {any} [userData] Becomes the `userData` of its solids.
 */
/** @typedef {Hit | Contact | BodyEvent | null} Touch */
/** The solids that stand for one three.js object. */
export class AddedObject {
    /** @param {Map<Solid, Part[]>} partsBySolid */
    constructor(partsBySolid: Map<Solid, Part[]>);
    /** @readonly */
    readonly solids: readonly import("../core/solid.js").Solid[];
    /**
     * The mesh that a hit, a contact or an event is on, or null if it is on none of this object's.
     * @param {Touch} touch
     */
    objectOf(touch: Touch): import("three").Mesh<import("three").BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>, import("three").Material<import("three").MaterialEventMap> | import("three").Material<import("three").MaterialEventMap>[], import("three").Object3DEventMap> | null;
    /**
     * Which instance of an `InstancedMesh` or a `BatchedMesh` it is on; otherwise null.
     * @param {Touch} touch
     */
    instanceIdOf(touch: Touch): number | null;
    /** Takes its solids out of the world. The three.js object is left alone. */
    remove(): void;
    #private;
}
export type ObjectOptions = {
    /**
     * Bits; 1 by default.
     */
    layer?: number | undefined;
    /**
     * Becomes the `userData` of its solids.
     */
    userData?: any;
};
export type Touch = Hit | Contact | BodyEvent | null;
import type { World } from '../core/index.js';
import type { Object3D } from 'three';
import type { Solid } from '../core/index.js';
import type { Part } from './collect-triangles.js';
import type { Hit } from '../core/index.js';
import type { Contact } from '../core/index.js';
import type { BodyEvent } from '../core/index.js';
