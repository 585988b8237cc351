export type Grip = {
    move: (event: PointerEvent) => void;
    end?: () => void;
    /**
     * Whether it works a touch control, and so is no click.
     */
    isOnControl?: boolean;
};
/**
 * What one pointer does, from its press on the element to its release.
 * @typedef {object} Grip
 * @property {(event: PointerEvent) => void} move
 * @property {() => void} [end]
 * @property {boolean} [isOnControl] Whether it works a touch control, and so is no click.
 */
/**
 * Follows every finger, pen or mouse that is down while the pointer is not locked.
 * @param {import('./input.js').Stage} stage
 * @param {(event: PointerEvent) => Grip} begin
 */
export declare function listenToGrips(stage: import('./input.js').Stage, begin: (event: PointerEvent) => Grip): void;
/**
 * Turns the view as the pointer moves.
 * @param {import('./look.js').Look} look
 * @param {PointerEvent} last Where it starts.
 * @param {number} [gain] Multiplies the sensitivity.
 * @returns {Grip}
 */
export declare function lookGrip(look: import('./look.js').Look, last: PointerEvent, gain?: number): Grip;
