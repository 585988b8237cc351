// The controls that switch between first and third person.

import { byId } from '../dom.js';

const NO_TURNING = 'This tuning does not turn the figure. Try the lab’s Third person preset.';

/**
 * The view that a tuning is made for: turning shows only from outside.
 * @param {Readonly<import('surefoot').Tuning>} tuning
 */
export const viewFor = ({ turnSpeed }) => (turnSpeed > 0 ? 'thirdPerson' : 'firstPerson');

/** @param {import('./game.js').Game} game */
export function offerViews(game) {
  const [menuButton, hudButton] = [byId('menu-view'), byId('hud-view')];
  let hasAdvised = false;

  function toggle() {
    game.setView(game.view === 'firstPerson' ? 'thirdPerson' : 'firstPerson');
    if (hasAdvised || game.view !== 'thirdPerson' || viewFor(game.tuning) === game.view) return;
    hasAdvised = true;
    game.notify(NO_TURNING);
  }

  function refresh() {
    menuButton.hidden = hudButton.hidden = game.view === null;
    menuButton.textContent = game.view === 'firstPerson' ? 'Third person' : 'First person';
    byId('crosshair').hidden = game.view !== 'firstPerson';
  }

  menuButton.onclick = toggle;
  // Not `click`, which a finger never sends while another is on the stick.
  hudButton.onpointerup = toggle;
  game.input.onPress('view', () => game.isPaused || toggle());
  game.onViewChange(refresh);
  refresh();
}
