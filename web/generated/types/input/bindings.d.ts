/**
 * Checks and copies the caller's bindings. An action left out keeps its default keys.
 * @param {Partial<Bindings>} given
 * @returns {Bindings}
 */
export function completeBindings(given: Partial<Bindings>): Bindings;
/** @type {Bindings} */
export const defaultBindings: Bindings;
export const ACTIONS: Action[];
export type Action = "forward" | "back" | "left" | "right" | "jump" | "crouch" | "sprint";
/**
 * The keys of each action, as values of `KeyboardEvent.code`.
 */
export type Bindings = Readonly<Record<Action, readonly string[]>>;
