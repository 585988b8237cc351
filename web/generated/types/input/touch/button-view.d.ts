export declare const MAX_BUTTONS: number;
/** Draws one touch button. */
export declare class ButtonView {
    #private;
    action: string;
    /**
     * @param {Element} parent
     * @param {import('./settings.js').TouchButton} button
     * @param {number} index
     */
    constructor(parent: Element, { action, label, icon }: import('./settings.js').TouchButton, index: number);
    get circle(): {
        x: number;
        y: number;
        radius: number;
    };
    /** @param {boolean} isPressed */
    showPressed(isPressed: boolean): void;
    remove(): void;
}
