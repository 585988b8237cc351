/**
 * Turns the view by dragging while the pointer is not locked.
 * @param {import('./input.js').Stage} stage
 */
export function listenToDrags({ element, view, lock, look, signal }: import("./input.js").Stage): void;
