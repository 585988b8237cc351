/** @typedef {'keyboard' | 'gamepad' | 'touch'} Device */
/** Knows which device the player used last. */
export class LastDevice {
    /**
     * @param {Window} view
     * @param {AbortSignal} signal
     */
    constructor(view: Window, signal: AbortSignal);
    /** @type {Device} */
    current: Device;
    /** @type {Emitter<Device>} */
    changes: Emitter<Device>;
    /** @param {Device} device */
    use(device: Device): void;
}
export type Device = "keyboard" | "gamepad" | "touch";
import { Emitter } from './emitter.js';
