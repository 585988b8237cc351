export type Binding = Readonly<Record<'keyboard' | 'gamepad', readonly string[]>>;
export type Bindings = Readonly<Record<string, Binding>>;
export type BindingChanges = Readonly<Record<string, readonly string[] | Partial<Binding> | undefined>>;
/** @type {Bindings} */
export declare const defaultBindings: Bindings;
/**
 * The default bindings, and those of the game's own actions.
 * @param {BindingChanges} actions
 * @returns {Bindings}
 */
export declare function bindingsWith(actions: BindingChanges): Bindings;
/**
 * Checks the caller's changes, and gives new bindings that share nothing with them.
 * @param {string} name
 * @param {Bindings} bindings
 * @param {BindingChanges} changes
 * @returns {Bindings}
 */
export declare function changeBindings(name: string, bindings: Bindings, changes: BindingChanges): Bindings;
/**
 * @param {string} name
 * @param {unknown} action
 * @param {Bindings} bindings
 * @returns {string}
 */
export declare function requireAction(name: string, action: unknown, bindings: Bindings): string;
