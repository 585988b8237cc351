import { byId } from '../dom.js';
import { liftVeil } from './veil.js';

/**
 * Shows the scene from its `overview` behind the start screen.
 * @param {import('./game.js').Game} game
 * @param {import('./flow.js').Flow} flow
 */
export function showOverview(game, flow) {
  let wasShown = false;

  function draw() {
    const overview = flow.screen === 'start' ? game.scene.overview : undefined;
    if (wasShown && !overview) liftVeil();
    wasShown = overview !== undefined;
    if (!overview) return;
    const { position, target, uprightTarget = target } = overview;
    const isMenuBelow = byId('menu-nav').offsetWidth > innerWidth / 2;
    const { x, y, z } = isMenuBelow ? uprightTarget : target;
    game.camera.position.copy(position);
    game.camera.lookAt(x, y, z);
  }

  // Listeners are called in order, so this one moves the camera after the player has.
  const listen = () => game.world.listen({ draw });
  game.onSceneChange(listen);
  listen();
}
