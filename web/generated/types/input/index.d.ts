export { defaultBindings } from "./bindings.js";
export { createInput } from "./input.js";
export type Input = import("./input.js").Input;
export type InputOptions = import("./input.js").InputOptions;
export type InputTarget = import("./input.js").InputTarget;
export type Bindings = import("./bindings.js").Bindings;
export type LockState = import("./pointer-lock.js").LockState;
