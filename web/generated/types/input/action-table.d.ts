/** @typedef {keyof typeof BODY_BUTTONS} BodyButton */
export const BODY_BUTTON_NAMES: BodyButton[];
/** @type {ReadonlyMap<string, ActionRow>} */
export const BODY_ACTIONS: ReadonlyMap<string, ActionRow>;
/**
 * The default controls, and what a touch button shows in place of the action's name.
 */
export type ActionRow = {
    keyboard: string[];
    gamepad: string[];
    /**
     * An SVG path, stroked in a square of 24.
     */
    icon?: string | undefined;
};
export type BodyButton = keyof typeof BODY_BUTTONS;
declare namespace BODY_BUTTONS {
    namespace jump {
        let keyboard: string[];
        let gamepad: string[];
        let icon: string;
    }
    namespace crouch {
        let keyboard_1: string[];
        export { keyboard_1 as keyboard };
        let gamepad_1: string[];
        export { gamepad_1 as gamepad };
        let icon_1: string;
        export { icon_1 as icon };
    }
    namespace sprint {
        let keyboard_2: string[];
        export { keyboard_2 as keyboard };
        let gamepad_2: string[];
        export { gamepad_2 as gamepad };
        let icon_2: string;
        export { icon_2 as icon };
    }
    namespace dash {
        let keyboard_3: string[];
        export { keyboard_3 as keyboard };
        let gamepad_3: string[];
        export { gamepad_3 as gamepad };
        let icon_3: string;
        export { icon_3 as icon };
    }
    namespace dive {
        let keyboard_4: string[];
        export { keyboard_4 as keyboard };
        let gamepad_4: string[];
        export { gamepad_4 as gamepad };
        let icon_4: string;
        export { icon_4 as icon };
    }
}
export {};
