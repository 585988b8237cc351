export type LockState = 'unlocked' | 'waiting' | 'locked' | 'refused' | 'unavailable';
export declare class PointerLock {
    #private;
    /** @type {LockState} */
    state: LockState;
    /** Whether movement comes straight from the mouse, and so has no false jumps. */
    isRaw: boolean;
    /**
     * @param {HTMLElement} element
     * @param {Window} view
     * @param {AbortSignal} signal
     */
    constructor(element: HTMLElement, view: Window, signal: AbortSignal);
    get isLocked(): boolean;
    /**
     * @param {(state: LockState) => void} listener
     * @returns {() => void} Stops listening.
     */
    onChange(listener: (state: LockState) => void): () => void;
    request(): void;
    release(): void;
}
