import type { Body } from './body.js';
import type { Engine } from './engine.js';
import type { Solid } from './solid.js';
/** @import { Body } from './body.js' */
/** @import { Engine } from './engine.js' */
/** @import { Solid } from './solid.js' */
export declare class Registry {
    #private;
    engine: Engine;
    /** @type {Map<number, Solid>} */
    solids: Map<number, Solid>;
    /** @type {Map<number, Body>} */
    bodies: Map<number, Body>;
    /** @type {WeakMap<object, Claim>} */
    claims: WeakMap<object, Claim>;
    /**
     * Volumes removed before the last step, whose events may name them, and since it.
     * @type {Map<number, Solid>[]}
     */
    departed: Map<number, Solid>[];
    /** How many times the world has been restored. */
    restores: number;
    /**
     * @param {Engine} engine
     * @param {number} pointer
     */
    constructor(engine: Engine, pointer: number);
    get isDisposed(): boolean;
    /** The C world. */
    get world(): number;
    dispose(): void;
    /**
     * The solid whose id is in memory at `at`.
     * @param {number} at
     */
    solidAt(at: number): Solid | null;
    /** @param {number} at */
    volumeAt(at: number): Solid | null;
    /** To be called before each step that moves every body. */
    forgetDeparted(): void;
    /** @param {number} at */
    bodyAt(at: number): Body | null;
    /**
     * The claim of a handle that is given as an argument.
     * @param {string} name
     * @param {'body' | 'solid'} kind
     * @param {any} handle
     * @param {number} [index] In the list called `name`.
     */
    claimOf(name: string, kind: 'body' | 'solid', handle: any, index?: number): Claim;
    /**
     * The result is reused by the next call, so that a crowd makes no garbage.
     * @param {readonly Body[]} bodies
     */
    claimsOf(bodies: readonly Body[]): Claim[];
}
/** A handle's claim on something in a world. Using it after removal throws. */
export declare class Claim {
    #private;
    registry: Registry;
    engine: Engine;
    id: number;
    kind: string;
    /** Of a body: where its input and its output are in memory. */
    inputAt: number;
    outputAt: number;
    /** @type {Body | undefined} */
    handle: Body | undefined;
    /**
     * @param {Registry} registry
     * @param {string} kind
     * @param {number} id
     */
    constructor(registry: Registry, kind: string, id: number);
    get isLive(): boolean;
    /** The C world. */
    get world(): number;
    /** The module's memory. */
    get view(): DataView<ArrayBuffer>;
    release(): void;
}
