/** Knows whether the user is playing in an element, or busy with the page around it. */
export declare class Attention {
    #private;
    /**
     * @param {HTMLElement} element
     * @param {import('./pointer-lock.js').PointerLock} lock
     * @param {Window} view
     * @param {AbortSignal} signal
     */
    constructor(element: HTMLElement, lock: import('./pointer-lock.js').PointerLock, view: Window, signal: AbortSignal);
    get isPlaying(): boolean;
    /** Starts play as a click on the element would. */
    take(): void;
}
