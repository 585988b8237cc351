/** Hands the next press to a rebinding screen, in place of the game. */
export declare class ControlPicker {
    #private;
    /** @param {AbortSignal} disposal */
    constructor(disposal: AbortSignal);
    /**
     * @param {AbortSignal} [signal]
     * @returns {Promise<string>}
     */
    next(signal?: AbortSignal): Promise<string>;
    /**
     * @param {string} control Has just been pressed.
     * @returns {boolean} Whether it was taken.
     */
    offer(control: string): boolean;
}
