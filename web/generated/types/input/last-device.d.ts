import { Emitter } from './emitter.js';
export type Device = 'keyboard' | 'gamepad' | 'touch';
/** @typedef {'keyboard' | 'gamepad' | 'touch'} Device */
/** Knows which device the player used last. */
export declare class LastDevice {
    /** @type {Device} */
    current: Device;
    /** @type {Emitter<Device>} */
    changes: Emitter<Device>;
    /**
     * @param {Window} view
     * @param {AbortSignal} signal
     */
    constructor(view: Window, signal: AbortSignal);
    /** @param {Device} device */
    use(device: Device): void;
}
