// The player's figure, in third person.

import { createCharacter } from '../kit/character.js';

/** @param {import('./game.js').Game} game */
export function showFigure(game) {
  /** @type {ReturnType<typeof createCharacter> | undefined} Made when a scene first needs it. */
  let figure;

  function makeFigure() {
    const made = createCharacter(game.world, game.player.body);
    game.root.add(made.object);
    game.sceneSignal.addEventListener('abort', () => {
      made.dispose();
      figure = undefined;
    });
    return made;
  }

  game.onFrame((dt) => {
    const isShown = game.view === 'thirdPerson';
    if (isShown) figure ??= makeFigure();
    if (!figure) return;
    figure.object.visible = isShown;
    figure.opacity = game.player.opacity;
    figure.update(dt);
  });
}
