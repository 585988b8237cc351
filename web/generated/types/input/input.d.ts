/**
 * Starts listening to the keyboard and the mouse.
 * @param {InputOptions} options
 */
export function createInput(options: InputOptions): Input;
export class Input {
    /** @param {InputOptions} options */
    constructor(options: InputOptions);
    set sensitivity(radiansPerPixel: number);
    /** Radians per pixel. */
    get sensitivity(): number;
    set invertY(isInverted: boolean);
    /** Whether moving the mouse forward looks down. */
    get invertY(): boolean;
    set yaw(radians: number);
    /** Radians. 0 faces -Z and positive turns left. Never wrapped, so it is safe to interpolate. */
    get yaw(): number;
    set pitch(radians: number);
    /** Radians. Positive looks up. Clamped just short of straight up and down. */
    get pitch(): number;
    get isLocked(): boolean;
    /** @returns {LockState} */
    get lockState(): LockState;
    /**
     * Hands over the input for one step. Call it once before each step: it uses up short taps.
     * @param {InputTarget} target A body's `input`, or any object.
     */
    write(target: InputTarget): void;
    /** Asks for the pointer lock. Call it from a click or a key press; see `onLockChange`. */
    lock(): void;
    /** Frees the pointer, and withdraws a request that is under way. */
    unlock(): void;
    /**
     * Calls `listener` whenever `lockState` changes.
     * @param {(state: LockState) => void} listener
     * @returns {() => void} Stops listening.
     */
    onLockChange(listener: (state: LockState) => void): () => void;
    /** Frees the pointer and removes every listener. */
    dispose(): void;
    #private;
}
export type InputOptions = {
    /**
     * Locks the pointer when clicked; usually the canvas.
     */
    element: HTMLElement;
    /**
     * Radians per pixel. 0.002 by default.
     */
    sensitivity?: number | undefined;
    /**
     * Whether moving the mouse forward looks down.
     */
    invertY?: boolean | undefined;
    /**
     * Replaces the keys of the actions it names.
     */
    bindings?: Partial<Readonly<Record<import("./bindings.js").Action, readonly string[]>>> | undefined;
    /**
     * Radians.
     */
    yaw?: number | undefined;
    /**
     * Radians.
     */
    pitch?: number | undefined;
};
/**
 * What the player asks of one step, summed over the devices.
 */
export type Intent = {
    forward: number;
    right: number;
    jump: boolean;
    crouch: boolean;
    sprint: boolean;
};
export type InputTarget = Partial<Intent & {
    yaw: number;
    pitch: number;
}>;
/**
 * What the devices of one input share.
 */
export type Stage = {
    element: HTMLElement;
    /**
     * The element's window, which may be another frame's.
     */
    view: Window;
    look: Look;
    lock: PointerLock;
    attention: Attention;
    /**
     * Removes every listener on disposal.
     */
    signal: AbortSignal;
};
import type { LockState } from './pointer-lock.js';
import { Look } from './look.js';
import { PointerLock } from './pointer-lock.js';
import { Attention } from './attention.js';
