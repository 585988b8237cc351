export class PointerLock {
    /**
     * @param {HTMLElement} element
     * @param {Window} view
     * @param {AbortSignal} signal
     */
    constructor(element: HTMLElement, view: Window, signal: AbortSignal);
    /** @type {LockState} */
    state: LockState;
    /** Whether movement comes straight from the mouse, and so has no false jumps. */
    isRaw: boolean;
    get isLocked(): boolean;
    /**
     * @param {(state: LockState) => void} listener
     * @returns {() => void} Stops listening.
     */
    onChange(listener: (state: LockState) => void): () => void;
    request(): void;
    release(): void;
    #private;
}
/**
 * `'waiting'`: asked for too soon after Esc, and about to be asked for again.
 * `'refused'`: the last request failed. `'unavailable'`: the browser has no pointer lock.
 */
export type LockState = "unlocked" | "waiting" | "locked" | "refused" | "unavailable";
