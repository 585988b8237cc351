// The controls that switch between first and third person.

import { byId, onTap } from '../dom.js';

const NO_TURNING = 'For a figure that turns as it runs, choose Third person or Acrobat in the lab.';

/**
 * The view that a tuning is made for: turning shows only from outside.
 * @param {Readonly<import('surefoot').Tuning>} tuning
 */
export const viewFor = ({ turnSpeed }) => (turnSpeed > 0 ? 'thirdPerson' : 'firstPerson');

/** @param {import('./game.js').Game} game */
export function offerViews(game) {
  const button = byId('hud-view');
  let hasAdvised = false;

  function toggle() {
    game.setView(game.view === 'firstPerson' ? 'thirdPerson' : 'firstPerson');
    if (hasAdvised || game.view !== 'thirdPerson' || viewFor(game.tuning) === game.view) return;
    hasAdvised = true;
    game.notify(NO_TURNING);
  }

  function refresh() {
    button.hidden = game.view === null;
    byId('crosshair').hidden = game.view !== 'firstPerson';
  }

  onTap(button, toggle);
  game.input.onPress('view', () => game.isPaused || toggle());
  game.onViewChange(refresh);
  refresh();
}
