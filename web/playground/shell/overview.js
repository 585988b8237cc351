/**
 * Shows the scene from its `overview` behind the start screen.
 * @param {import('./game.js').Game} game
 * @param {import('./flow.js').Flow} flow
 */
export function showOverview(game, flow) {
  // Listeners are called in order, so this one moves the camera after the player has.
  const listen = () =>
    game.world.listen({
      draw() {
        const { overview } = game.scene;
        if (flow.screen !== 'start' || !overview) return;
        const { x, y, z } = overview.target;
        game.camera.position.copy(overview.position);
        game.camera.lookAt(x, y, z);
      },
    });
  game.onSceneChange(listen);
  listen();
}
