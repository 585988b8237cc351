// The address bar holds the scene and the tuning, and a link that reaches the page is applied.

import { encodeTuning } from 'surefoot';
import { DEFAULT_SCENE } from '../scenes/index.js';
import { viewFor } from '../shell/views.js';
import { createAddressWriter } from './address-writer.js';
import { linkTo, mentionsTuning, readLink } from './link-text.js';

/** @import { Game } from '../shell/game.js' */

/**
 * Opens the scene and the tuning that the address names, then keeps the two in step.
 * @param {Game} game With no scene open yet.
 * @returns {Promise<boolean>} False if no scene could be opened.
 */
export async function keepAddress(game) {
  if (!(await openFirstScene(game))) return false;

  let knownAddress = location.href;
  const writer = createAddressWriter(() => {
    history.replaceState(history.state, '', linkTo(game));
    knownAddress = location.href;
  });
  game.onSceneChange(writer.request);
  game.onTuningChange(writer.request);
  // After each of these, the next thing may be a reload or a copy from the address bar.
  for (const type of ['pointerup', 'keyup', 'blur']) addEventListener(type, writer.flush, true);
  writer.request();

  // A new fragment sends both events. Back and Forward to another scene may send only the first.
  for (const type of ['popstate', 'hashchange']) {
    addEventListener(type, async () => {
      if (location.href === knownAddress) return;
      knownAddress = location.href;
      await followLink(game, knownAddress);
      writer.request();
    });
  }

  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    const isInField = event.target instanceof Element && event.target.matches(':read-write');
    if (!text || (isInField && !mentionsTuning(text))) return;
    event.preventDefault();
    followLink(game, text);
  });
  return true;
}

/**
 * There is nothing yet to leave as it was, so a bad scene or tuning gives way to the default.
 * @param {Game} game
 */
async function openFirstScene(game) {
  const { sceneName = DEFAULT_SCENE, tuning, problem } = readLink(location.href);
  const isOpen =
    (await game.openScene(sceneName)) ||
    (sceneName !== DEFAULT_SCENE && (await game.openScene(DEFAULT_SCENE)));
  if (isOpen && tuning && encodeTuning(tuning) !== encodeTuning(game.tuning)) apply(game, tuning);
  if (problem) game.notify(problem);
  return isOpen;
}

/**
 * Applies all of a link or none of it, and says which.
 * @param {Game} game
 * @param {string} text
 */
async function followLink(game, text) {
  const { sceneName, tuning, problem } = readLink(text);
  if (problem) return game.notify(problem);
  if (!sceneName && !tuning) return game.notify('That is not a link to a scene or a tuning.');

  if (sceneName && sceneName !== game.sceneName && !(await game.openScene(sceneName))) return;
  if (tuning) apply(game, tuning);
}

/**
 * @param {Game} game
 * @param {Game['tuning']} tuning
 */
function apply(game, tuning) {
  game.setTuning(tuning);
  game.setView(viewFor(tuning));
  game.notify('The link’s tuning is applied.');
}
