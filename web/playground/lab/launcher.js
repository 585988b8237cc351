// The buttons and the key that open the lab, which is loaded the first time that it is wanted.

import { byId, onTap } from '../dom.js';

/**
 * @param {import('../shell/game.js').Game} game
 * @param {import('../shell/flow.js').Flow} flow
 */
export function offerLab(game, flow) {
  /** @type {Awaited<ReturnType<typeof import('./index.js').createLab>> | undefined} */
  let lab;
  /** @type {Promise<typeof lab> | undefined} */
  let loading;
  const isShown = () => flow.playsUnlocked && flow.screen === 'playing';

  async function open() {
    lab = await (loading ??= import('./index.js').then(
      ({ createLab }) => createLab(game, close),
      () => undefined,
    ));
    if (lab) flow.playUnlocked();
    else game.notify('The lab could not be loaded. Check the connection, then reload the page.');
  }

  function close() {
    flow.playsUnlocked = false;
    lab?.show(false);
    flow.play();
  }

  // Under the lock, an open lab is out of the pointer's reach, so asking for it frees the pointer.
  const toggle = () => (isShown() && !game.input.isLocked ? close() : open());
  byId('menu-lab').onclick = open;
  onTap(byId('hud-lab'), toggle);
  game.input.onPress('lab', toggle);
  flow.onChange(() => lab?.show(isShown()));
}
