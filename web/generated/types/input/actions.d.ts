import { Emitter } from './emitter.js';
import type { Bindings } from './bindings.js';
export type Holder = string | object;
/** @import { Bindings } from './bindings.js' */
/** @typedef {string | object} Holder A control's name, or anything else that holds an action. */
/** Where the presses of all devices meet. An action is held while anything holds it. */
export declare class Actions {
    #private;
    bindings: Readonly<Record<string, Readonly<Record<"gamepad" | "keyboard", readonly string[]>>>>;
    /** @type {Emitter<string>} */
    presses: Emitter<string>;
    /**
     * @param {Bindings} bindings
     * @param {AbortSignal} signal
     */
    constructor(bindings: Bindings, signal: AbortSignal);
    get isPaused(): boolean;
    set isPaused(isPaused: boolean);
    /** @param {string} control */
    isBound(control: string): boolean;
    /** @param {string} action */
    isHeld(action: string): boolean;
    /**
     * The value of one of the body's actions for the next step.
     * @param {string} action
     */
    read(action: string): boolean;
    /**
     * @param {string} control
     * @returns {string[]} The actions that it holds.
     */
    pressControl(control: string): string[];
    /**
     * @param {Holder} holder
     * @param {readonly string[]} actions
     */
    press(holder: Holder, actions: readonly string[]): void;
    /**
     * @param {Holder} holder
     * @returns {boolean} Whether it was down.
     */
    release(holder: Holder): boolean;
    /** Lets go of every key and mouse button, and of the taps that no step has read. */
    releaseKeyboard(): void;
}
