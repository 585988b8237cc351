/**
 * Calls `listener` after anything that sends the release of a key or a button elsewhere.
 * @param {import('./input.js').Stage} stage
 * @param {() => void} listener
 */
export declare function onInterruption({ view, lock, signal }: import('./input.js').Stage, listener: () => void): void;
