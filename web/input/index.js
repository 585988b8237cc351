// 'surefoot/input': turns the player's devices into a body's input.

export { defaultBindings } from './bindings.js';
export { createInput } from './input.js';

/** @typedef {import('./input.js').Input} Input */
/** @typedef {import('./input.js').InputOptions} InputOptions */
/** @typedef {import('./input.js').InputTarget} InputTarget */
/** @typedef {import('./bindings.js').Bindings} Bindings */
/** @typedef {import('./bindings.js').Binding} Binding */
/** @typedef {import('./bindings.js').BindingChanges} BindingChanges */
/** @typedef {import('./last-device.js').Device} Device */
/** @typedef {import('./touch/settings.js').TouchButton} TouchButton */
/** @typedef {import('./touch/settings.js').TouchSettings} TouchSettings */
/** @typedef {import('./pointer-lock.js').LockState} LockState */
