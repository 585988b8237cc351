/** Turns presses and releases into one "is held" value per step, without losing a press. */
export declare class Button {
    #private;
    /** @param {boolean} isHeld */
    set(isHeld: boolean): void;
    forgetTap(): void;
    /** The value for the next step. */
    read(): boolean;
}
