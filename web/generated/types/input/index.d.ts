export { defaultBindings } from './bindings.js';
export { createInput } from './input.js';
export type Input = import('./input.js').Input;
export type InputOptions = import('./input.js').InputOptions;
export type InputTarget = import('./input.js').InputTarget;
export type Bindings = import('./bindings.js').Bindings;
export type Binding = import('./bindings.js').Binding;
export type BindingChanges = import('./bindings.js').BindingChanges;
export type Device = import('./last-device.js').Device;
export type TouchButton = import('./touch/settings.js').TouchButton;
export type TouchSettings = import('./touch/settings.js').TouchSettings;
export type LockState = import('./pointer-lock.js').LockState;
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
