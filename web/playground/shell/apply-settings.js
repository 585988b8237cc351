// Carries the player's settings to the input, the view and the body.

import { nameOfAction, REBINDABLE } from './actions.js';

/** Not part of `game.tuning`, and so never of a link. */
const SPRINT_TUNING = { tuning: {}, hold: { sprintLatch: false }, latch: { sprintLatch: true } };

const OVERRIDDEN = 'Your own Sprint setting overrides this tuning’s sprint latch.';

/**
 * @param {import('./game.js').Game} game
 * @param {import('./settings.js').Settings} settings
 */
export function applySettings(game, settings) {
  const { input } = game;
  const { sensitivity, lookSpeed } = input;

  function apply() {
    const { values } = settings;
    input.sensitivity = sensitivity * values.sensitivity;
    input.lookSpeed = lookSpeed * values.sensitivity;
    input.invertY = values.invertY;
    game.player.view.setEffects({ headBob: values.headBob });
    game.setPersonalTuning(SPRINT_TUNING[values.sprint]);
    game.requestDraw();
  }

  /** @returns {string[]} The actions whose saved controls the input refuses. */
  function bind() {
    input.rebind(REBINDABLE);
    return Object.keys(REBINDABLE).filter((action) => {
      try {
        input.rebind({ [action]: settings.values.bindings[action] });
        return false;
      } catch {
        return true;
      }
    });
  }

  let { sprintLatch } = game.tuning;
  game.onTuningChange(() => {
    const isNew = sprintLatch !== game.tuning.sprintLatch;
    sprintLatch = game.tuning.sprintLatch;
    if (isNew && sprintLatch !== game.player.body.tuning.sprintLatch) game.notify(OVERRIDDEN);
  });
  game.onSceneChange(apply);
  settings.onChange(apply);
  settings.onChange(bind);
  apply();
  const refused = bind().map(nameOfAction).join(', ');
  if (refused) game.notify(`The saved controls could not be read for: ${refused}.`);
}
