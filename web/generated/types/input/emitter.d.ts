/**
 * Tells listeners of values. One's exception is reported, and does not stop the others.
 * @template T
 */
export declare class Emitter<T> {
    #private;
    /** @param {AbortSignal} signal Removes every listener. */
    constructor(signal: AbortSignal);
    /**
     * @param {(value: T) => void} listener
     * @returns {() => void} Stops listening.
     */
    on(listener: (value: T) => void): () => void;
    /** @param {T} value */
    emit(value: T): void;
    /**
     * Waits for the running script to end. Pads are also read inside a step, which is no place for
     * a listener that changes the scene.
     * @param {T} value
     */
    emitSoon(value: T): void;
}
