// 'surefoot/input': turns the player's devices into a body's input.

export { defaultBindings } from './bindings.js';
export { createInput } from './input.js';

/** @typedef {import('./input.js').Input} Input */
/** @typedef {import('./input.js').InputOptions} InputOptions */
/** @typedef {import('./input.js').InputTarget} InputTarget */
/** @typedef {import('./bindings.js').Bindings} Bindings */
/** @typedef {import('./pointer-lock.js').LockState} LockState */
