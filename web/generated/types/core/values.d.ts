export type Vec3 = {
    x: number;
    y: number;
    z: number;
};
export type Quat = {
    x: number;
    y: number;
    z: number;
    w: number;
};
/** @typedef {{x: number, y: number, z: number}} Vec3 */
/** @typedef {{x: number, y: number, z: number, w: number}} Quat */
/**
 * @param {DataView} view
 * @param {number} at
 * @returns {Vec3}
 */
export declare function readVec3(view: DataView, at: number): Vec3;
/**
 * @param {DataView} view
 * @param {number} at
 * @param {string} name
 * @param {Vec3} value
 * @param {number} [max] Of each part.
 * @param {number} [min]
 */
export declare function writeVec3(view: DataView, at: number, name: string, value: Vec3, max?: number, min?: number): void;
export declare const ORIGIN: Readonly<{
    x: 0;
    y: 0;
    z: 0;
}>;
export declare const NO_ROTATION: Readonly<{
    x: 0;
    y: 0;
    z: 0;
    w: 1;
}>;
/**
 * @param {DataView} view
 * @param {number} at
 * @param {string} name
 * @param {Quat} value
 */
export declare function writeQuat(view: DataView, at: number, name: string, value: Quat): void;
/**
 * Takes what JavaScript's bit operators give, negative numbers included.
 * @param {string} name
 * @param {unknown} value
 */
export declare function requireBits(name: string, value: unknown): number;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 */
export declare function requireInteger(name: string, value: unknown, min: number, max: number): number;
/**
 * @param {string} name
 * @param {ArrayLike<unknown>} list
 */
export declare function requireList(name: string, list: ArrayLike<unknown>): void;
export type Bytes = ArrayBuffer | ArrayBufferView;
/** @typedef {ArrayBuffer | ArrayBufferView} Bytes */
/**
 * Takes bytes as sockets and files give them. The result shares their memory.
 * @param {string} name
 * @param {Bytes} value
 */
export declare function requireBytes(name: string, value: Bytes): Uint8Array<ArrayBufferLike>;
/**
 * The first `size` bytes of the caller's buffer, or else new ones.
 * @param {Bytes | undefined} into
 * @param {number} size
 */
export declare function bytesFor(into: Bytes | undefined, size: number): Uint8Array<ArrayBuffer>;
