import type { Registry } from './registry.js';
import type { Traits } from './traits.js';
import type { Quat, Vec3 } from './values.js';
/** Something that bodies stand on and run into, or a volume that they pass through. */
export declare class Solid {
    #private;
    /** The game's own. */
    userData: any;
    /**
     * @param {Registry} registry
     * @param {'mesh' | 'heightfield' | 'box' | 'sphere' | 'capsule' | 'cylinder' | 'volume'} kind
     
     * @param {any} userData
     */
    constructor(registry: Registry, kind: 'mesh' | 'heightfield' | 'box' | 'sphere' | 'capsule' | 'cylinder' | 'volume', userData: any);
    get kind(): "box" | "capsule" | "cylinder" | "heightfield" | "mesh" | "sphere" | "volume";
    /**
     * The pose to reach by the end of the next step, carrying and pushing bodies on the way.
     * @param {Vec3} position
     * @param {Quat} [rotation] Unchanged if left out.
     */
    moveTo(position: Vec3, rotation?: Quat): void;
    /**
     * The pose to have now. No one is carried or thrown.
     * @param {Vec3} position
     * @param {Quat} [rotation] Unchanged if left out.
     */
    teleport(position: Vec3, rotation?: Quat): void;
    /** Bits, matched against a body's `collidesWith` and a query's `mask`. */
    get layer(): number;
    set layer(value: number);
    /** How it acts on bodies, beyond its shape. Frozen. */
    get traits(): Readonly<Traits>;
    /**
     * Changes the given traits and keeps the rest.
     * @param {Partial<Traits>} changes
     */
    setTraits(changes: Partial<Traits>): void;
    /** True once it is removed or its world is disposed. */
    get isRemoved(): boolean;
    remove(): void;
}
