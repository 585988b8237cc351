// Fits the page to the way that the open scene is played.

import { nameOfAction } from './actions.js';

/** @import { Game } from './game.js' */

/**
 * @typedef {object} Scheme
 * @property {string[]} directions The actions that move, in the legend's order.
 * @property {boolean} looks Whether the mouse, the right stick and a thumb turn the view.
 * @property {Record<string, string>} buttons What each button is for.
 * @property {string[]} touchButtons Actions. The first is the largest.
 */

/** @type {Scheme} */
const FREE_ROAM = {
  directions: ['forward', 'left', 'back', 'right'],
  looks: true,
  buttons: {
    jump: 'Jump; hold for more',
    crouch: 'Crouch; slide in a sprint',
    sprint: 'Sprint',
  },
  touchButtons: ['jump', 'crouch'],
};

const PLANE_LOCKED = 'This tuning has plane lock on, so you move along one line only.';

/** Buttons that do nothing while their number in the tuning is 0. */
const OPTIONAL_BUTTONS = /** @type {const} */ ([
  ['dash', 'dashSpeed'],
  ['dive', 'diveSpeed'],
]);

/**
 * The scene's, with just the optional buttons that the tuning and the view turn on.
 * @param {Game} game
 * @returns {Scheme}
 */
export function schemeOf({ scene, tuning, view }) {
  const scheme = scene.scheme ?? FREE_ROAM;
  const [buttons, touchButtons] = [{ ...scheme.buttons }, new Set(scheme.touchButtons)];
  for (const [action, name] of OPTIONAL_BUTTONS) {
    if (tuning[name] > 0) {
      buttons[action] ??= nameOfAction(action);
      touchButtons.add(action);
    } else {
      delete buttons[action];
      touchButtons.delete(action);
    }
  }
  if (view === 'thirdPerson') {
    buttons.lockOn = scene.targets ? 'Lock on; flick to switch' : 'Camera behind';
    touchButtons.add('lockOn');
  }
  return { ...scheme, buttons, touchButtons: [...touchButtons] };
}

/** @param {Game} game */
export function followScheme(game) {
  let wasConfined = false;

  function explainPlaneLock() {
    const isConfined = game.tuning.planeLock && schemeOf(game).directions.includes('forward');
    if (isConfined && !wasConfined) game.notify(PLANE_LOCKED);
    wasConfined = isConfined;
  }

  const setTouch = () => game.input.setTouch({ buttons: schemeOf(game).touchButtons });

  game.onTuningChange(explainPlaneLock);
  game.onTuningChange(setTouch);
  game.onViewChange(setTouch);
  explainPlaneLock();
  setTouch();
}
