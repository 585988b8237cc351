// The actions that move a body and its camera. A new button of the body needs only a row in `BODY_BUTTONS`.

/**
 * The default controls, and what a touch button shows in place of the action's name.
 * @typedef {object} ActionRow
 * @property {string[]} keyboard
 * @property {string[]} gamepad
 * @property {string} [icon] An SVG path, stroked in a square of 24.
 */

/** @satisfies {Record<string, ActionRow>} */
const DIRECTIONS = {
  forward: { keyboard: ['KeyW', 'ArrowUp'], gamepad: ['GamepadUp'] },
  back: { keyboard: ['KeyS', 'ArrowDown'], gamepad: ['GamepadDown'] },
  left: { keyboard: ['KeyA', 'ArrowLeft'], gamepad: ['GamepadLeft'] },
  right: { keyboard: ['KeyD', 'ArrowRight'], gamepad: ['GamepadRight'] },
};

/**
 * Named as in `body.input`.
 * @satisfies {Record<string, ActionRow>}
 */
const BODY_BUTTONS = {
  jump: { keyboard: ['Space'], gamepad: ['GamepadA'], icon: 'M6 12l6-6 6 6M6 19h12' },
  // Not Control: crouching forward would be Ctrl+W, which closes the tab.
  crouch: { keyboard: ['KeyC'], gamepad: ['GamepadB'], icon: 'M6 8l6 6 6-6M6 19h12' },
  sprint: {
    keyboard: ['ShiftLeft', 'ShiftRight'],
    gamepad: ['GamepadLeftStick'],
    icon: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  },
  dash: {
    keyboard: ['KeyE'],
    gamepad: ['GamepadRightBumper'],
    icon: 'M13 6l6 6-6 6M19 12H4M4 7h4M4 17h4',
  },
  dive: { keyboard: ['KeyQ'], gamepad: ['GamepadX'], icon: 'M4 8c6-2 11 1 15 9M19 11v6h-6' },
};

/**
 * Heard through `onPress`, and not written to the body.
 * @satisfies {Record<string, ActionRow>}
 */
const CAMERA_BUTTONS = {
  lockOn: {
    keyboard: ['KeyF', 'MouseMiddle'],
    gamepad: ['GamepadLeftTrigger'],
    icon: 'M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 3v5M12 16v5M3 12h5M16 12h5',
  },
};

/** @typedef {keyof typeof BODY_BUTTONS} BodyButton */

export const BODY_BUTTON_NAMES = /** @type {BodyButton[]} */ (Object.keys(BODY_BUTTONS));

/** @type {ReadonlyMap<string, ActionRow>} */
export const BODY_ACTIONS = new Map(
  Object.entries({ ...DIRECTIONS, ...BODY_BUTTONS, ...CAMERA_BUTTONS }),
);
