export type ActionRow = {
    keyboard: string[];
    gamepad: string[];
    /**
     * An SVG path, stroked in a square of 24.
     */
    icon?: string;
};
/**
 * Named as in `body.input`.
 * @satisfies {Record<string, ActionRow>}
 */
declare const BODY_BUTTONS: {
    jump: {
        keyboard: string[];
        gamepad: string[];
        icon: string;
    };
    crouch: {
        keyboard: string[];
        gamepad: string[];
        icon: string;
    };
    sprint: {
        keyboard: string[];
        gamepad: string[];
        icon: string;
    };
    dash: {
        keyboard: string[];
        gamepad: string[];
        icon: string;
    };
    dive: {
        keyboard: string[];
        gamepad: string[];
        icon: string;
    };
};
export type BodyButton = keyof typeof BODY_BUTTONS;
/** @typedef {keyof typeof BODY_BUTTONS} BodyButton */
export declare const BODY_BUTTON_NAMES: BodyButton[];
/** @type {ReadonlyMap<string, ActionRow>} */
export declare const BODY_ACTIONS: ReadonlyMap<string, ActionRow>;
export {};
