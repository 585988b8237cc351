/**
 * The default bindings, and those of the game's own actions.
 * @param {BindingChanges} actions
 * @returns {Bindings}
 */
export function bindingsWith(actions: BindingChanges): Bindings;
/**
 * Checks the caller's changes, and gives new bindings that share nothing with them.
 * @param {string} name
 * @param {Bindings} bindings
 * @param {BindingChanges} changes
 * @returns {Bindings}
 */
export function changeBindings(name: string, bindings: Bindings, changes: BindingChanges): Bindings;
/**
 * @param {string} name
 * @param {unknown} action
 * @param {Bindings} bindings
 * @returns {string}
 */
export function requireAction(name: string, action: unknown, bindings: Bindings): string;
/** @type {Bindings} */
export const defaultBindings: Bindings;
/**
 * The controls of one action. `keyboard` holds values of `KeyboardEvent.code`, and mouse buttons.
 */
export type Binding = Readonly<Record<"keyboard" | "gamepad", readonly string[]>>;
export type Bindings = Readonly<Record<string, Binding>>;
/**
 * New controls, by action. A device that gets no mention keeps its own; `[]` clears both.
 */
export type BindingChanges = Readonly<Record<string, readonly string[] | Partial<Binding> | undefined>>;
