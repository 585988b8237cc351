import { Actions } from './actions.js';
import { Attention } from './attention.js';
import { ControlPicker } from './control-picker.js';
import { LastDevice } from './last-device.js';
import { Look } from './look.js';
import { PointerLock } from './pointer-lock.js';
import type { BodyButton } from './action-table.js';
import type { BindingChanges } from './bindings.js';
import type { Device } from './last-device.js';
import type { LockState } from './pointer-lock.js';
import type { TouchChanges } from './touch/settings.js';
export type InputOptions = {
    /**
     * Locks the pointer when clicked; usually the canvas.
     */
    element: HTMLElement;
    /**
     * Radians per pixel. 0.002 by default.
     */
    sensitivity?: number;
    /**
     * Radians a second at a stick's full push. 3.5 by default.
     */
    lookSpeed?: number;
    /**
     * Whether moving the mouse, a stick or a finger forward looks down.
     */
    invertY?: boolean;
    /**
     * The share of a pad's stick's travel that does nothing. 0.15 by default.
     */
    deadZone?: number;
    /**
     * The game's own actions, and their controls.
     */
    actions?: BindingChanges;
    /**
     * Applied as by `rebind`.
     */
    bindings?: BindingChanges;
    /**
     * Every pad (the default), none, or the one with this index.
     */
    gamepad?: boolean | number;
    /**
     * Applied as by `setTouch`.
     */
    touch?: TouchChanges;
    /**
     * Radians.
     */
    yaw?: number;
    /**
     * Radians.
     */
    pitch?: number;
};
export type InputTarget = Partial<Record<'forward' | 'right' | 'yaw' | 'pitch', number> & Record<BodyButton, boolean>>;
export type Stage = {
    element: HTMLElement;
    /**
     * The element's window, which may be another frame's.
     */
    view: Window;
    actions: Actions;
    picker: ControlPicker;
    lastDevice: LastDevice;
    look: Look;
    lock: PointerLock;
    attention: Attention;
    /**
     * Removes every listener on disposal.
     */
    signal: AbortSignal;
};
/**
 * Starts listening to the keyboard, the mouse, gamepads and fingers.
 * @param {InputOptions} options
 */
export declare function createInput(options: InputOptions): Input;
export declare class Input {
    #private;
    /** @param {InputOptions} options */
    constructor(options: InputOptions);
    /** Radians. 0 faces -Z and positive turns left. Never wrapped, so it is safe to interpolate. */
    get yaw(): number;
    set yaw(radians: number);
    /** Radians. Positive looks up. Clamped just short of straight up and down. */
    get pitch(): number;
    set pitch(radians: number);
    /** Radians per pixel. */
    get sensitivity(): number;
    set sensitivity(radiansPerPixel: number);
    /** Radians a second, with a pad's stick pushed all the way sideways. */
    get lookSpeed(): number;
    set lookSpeed(radiansPerSecond: number);
    /** The share of a pad's stick's travel that does nothing. */
    get deadZone(): number;
    set deadZone(share: number);
    /** Whether moving the mouse, a stick or a finger forward looks down. */
    get invertY(): boolean;
    set invertY(isInverted: boolean);
    /** While true, nothing turns the view or reaches the body, but actions are still heard. */
    get isPaused(): boolean;
    set isPaused(isPaused: boolean);
    /** The one used last. The mouse counts as `'keyboard'`. */
    get device(): Device;
    /** The tilt of the pads' left stick, right and down. For menus: a pause does not hide it. */
    get stick(): {
        x: number;
        y: number;
    };
    /** Frozen, and fit to be saved as JSON and given to `rebind`. */
    get bindings(): Readonly<Record<string, Readonly<Record<"gamepad" | "keyboard", readonly string[]>>>>;
    /** The settings of the touch controls. Frozen. */
    get touch(): Readonly<import("./touch/settings.js").TouchSettings>;
    get isLocked(): boolean;
    /** @returns {LockState} */
    get lockState(): LockState;
    /**
     * Hands over the input for one step. Call it once before each step: it uses up short taps.
     * @param {InputTarget} target A body's `input`, or any object.
     */
    write(target: InputTarget): void;
    /**
     * Whether any control of the action is down now.
     * @param {string} action
     */
    isHeld(action: string): boolean;
    /**
     * Calls `listener` on each press of the action, whether or not the game is stepping.
     * @param {string} action
     * @param {() => void} listener
     * @returns {() => void} Stops listening.
     */
    onPress(action: string, listener: () => void): () => void;
    /**
     * Changes the controls of the actions it names, on the devices it names.
     * @param {BindingChanges} changes
     */
    rebind(changes: BindingChanges): void;
    /**
     * The next key, mouse button or pad button to be pressed, which then does nothing else.
     * @param {AbortSignal} [signal] Rejects the promise, as `dispose` does.
     * @returns {Promise<string>}
     */
    nextControl(signal?: AbortSignal): Promise<string>;
    /**
     * Changes the given settings of the touch controls, and keeps the rest.
     * @param {TouchChanges} changes
     */
    setTouch(changes: TouchChanges): void;
    /**
     * Calls `listener` whenever `device` changes.
     * @param {(device: Device) => void} listener
     * @returns {() => void} Stops listening.
     */
    onDeviceChange(listener: (device: Device) => void): () => void;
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
    /** Frees the pointer and removes the touch controls and every listener. */
    dispose(): void;
}
