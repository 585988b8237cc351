// What lies over the game while it is played.

import { byId, onTap, setText } from '../dom.js';
import { groundSpeed } from './ground-speed.js';
import { schemeOf } from './scheme.js';

/**
 * @param {import('./game.js').Game} game
 * @param {import('./flow.js').Flow} flow
 */
export function showHud(game, flow) {
  const { input } = game;
  const [state, speed, hint] = ['state', 'speed', 'hint'].map(byId);

  function mouseHint() {
    if (input.device !== 'keyboard' || !schemeOf(game).looks) return '';
    if (flow.mustDrag) return 'The pointer cannot be locked here. Drag to look; Esc pauses.';
    if (!input.isLocked) return 'Keys still play. Click the view to look; Esc pauses.';
    return flow.playsUnlocked ? 'Esc frees the pointer for the lab.' : '';
  }

  function refresh() {
    document.body.dataset.device = input.device;
    byId('hud').hidden = flow.screen !== 'playing';
    byId('hud-buttons').hidden = input.isLocked || input.device === 'gamepad';
    hint.textContent = mouseHint();
  }

  const addSceneHud = () => byId('scene-hud').append(game.context.hud);

  onTap(byId('pause'), () => flow.pause());
  flow.onChange(refresh);
  game.onSceneChange(refresh);
  game.onSceneChange(addSceneHud);
  game.onFrame(() => {
    const { body } = game.player;
    setText(state, body.state);
    setText(speed, `${groundSpeed(body).toFixed(1)} m/s`);
  });
  refresh();
  addSceneHud();
}
