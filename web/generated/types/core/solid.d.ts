/** Something that bodies stand on and run into, or a volume that they pass through. */
export class Solid {
    /**
     * @param {Registry} registry
     * @param {'mesh' | 'heightfield' | 'box' | 'sphere' | 'capsule' | 'cylinder' | 'volume'} kind
     * @param {number} layer
     * @param {any} userData
     */
    constructor(registry: Registry, kind: "mesh" | "heightfield" | "box" | "sphere" | "capsule" | "cylinder" | "volume", layer: number, userData: any);
    /** The game's own. */
    userData: any;
    get kind(): "volume" | "heightfield" | "mesh" | "box" | "sphere" | "capsule" | "cylinder";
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
    set layer(value: number);
    /** Bits, matched against a body's `collidesWith` and a query's `mask`. */
    get layer(): number;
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
    #private;
}
import type { Vec3 } from './values.js';
import type { Quat } from './values.js';
import type { Traits } from './traits.js';
import type { Registry } from './registry.js';
