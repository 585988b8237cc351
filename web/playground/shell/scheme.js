// Fits the page to the way that the open scene is played.

/** @import { Game } from './game.js' */

/**
 * @typedef {object} Scheme
 * @property {string[]} directions The actions that move, in the legend's order.
 * @property {boolean} looks Whether the mouse, the right stick and a thumb turn the view.
 * @property {Record<string, string>} buttons What each of the body's buttons is for.
 * @property {string[]} touchButtons Actions. The first is the largest.
 */

/** @type {Scheme} */
const FIRST_PERSON = {
  directions: ['forward', 'left', 'back', 'right'],
  looks: true,
  buttons: {
    jump: 'Jump; hold for more',
    crouch: 'Crouch; slide in a sprint',
    sprint: 'Sprint',
    dash: 'Dash',
    dive: 'Dive',
  },
  touchButtons: ['jump', 'crouch'],
};

const PLANE_LOCKED = 'This tuning has plane lock on, so you move along one line only.';

/** @param {Game} game */
export const schemeOf = (game) => game.scene.scheme ?? FIRST_PERSON;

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
  game.onSceneChange(setTouch);
  explainPlaneLock();
  setTouch();
}
