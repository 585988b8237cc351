/**
 * Asks for raw movement, free of the system's acceleration, and settles for plain movement.
 * Rejects if the lock is refused.
 * @param {HTMLElement} element
 * @returns {Promise<{ isRaw: boolean }>}
 */
export declare function requestLock(element: HTMLElement): Promise<{
    isRaw: boolean;
}>;
