/**
 * Locks the pointer on a click, and turns the view while it is locked.
 * @param {import('./input.js').Stage} stage
 */
export function listenToMouse({ element, view, lock, look, signal }: import("./input.js").Stage): void;
