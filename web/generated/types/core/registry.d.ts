/** @import { Body } from './body.js' */
/** @import { Engine } from './engine.js' */
/** @import { Solid } from './solid.js' */
export class Registry {
    /**
     * @param {Engine} engine
     * @param {number} pointer
     */
    constructor(engine: Engine, pointer: number);
    /** @type {Map<number, Solid>} */
    solids: Map<number, Solid>;
    /** @type {Map<number, Body>} */
    bodies: Map<number, Body>;
    /** @type {WeakMap<object, number>} */
    bodyIds: WeakMap<object, number>;
    engine: Engine;
    get isDisposed(): boolean;
    /** The C world. */
    get world(): number;
    dispose(): void;
    /**
     * The solid whose id is in memory at `at`.
     * @param {number} at
     */
    solidAt(at: number): Solid | null;
    #private;
}
/** A handle's claim on something in a world. Using it after removal throws. */
export class Claim {
    /**
     * @param {Registry} registry
     * @param {string} kind
     * @param {number} id
     */
    constructor(registry: Registry, kind: string, id: number);
    registry: Registry;
    engine: Engine;
    id: number;
    get isLive(): boolean;
    /** The C world. */
    get world(): number;
    /** The module's memory. */
    get view(): DataView<ArrayBuffer>;
    release(): void;
    #private;
}
import type { Solid } from './solid.js';
import type { Body } from './body.js';
import type { Engine } from './engine.js';
