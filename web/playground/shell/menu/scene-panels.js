// The list of scenes, and the stations and controls of the one that is open.

import { byId, make, makeButton } from '../../dom.js';
import { scenes } from '../../scenes/index.js';

/**
 * @param {import('../game.js').Game} game
 * @param {import('../flow.js').Flow} flow
 */
export function fillScenePanels(game, flow) {
  /** @param {string} name Opening the same scene afresh would throw away a dropped level. */
  const choose = (name) =>
    name === game.sceneName ? byId('scene-tab').click() : game.openScene(name);

  const cards = Object.entries(scenes).map(([name, { title, summary }]) => {
    const lines = [make('b', {}, title), make('small', {}, summary)];
    return Object.assign(
      makeButton(() => choose(name), ...lines),
      { name },
    );
  });
  byId('scene-list').append(...cards);

  /** @param {import('../../scenes/index.js').Station} station */
  function makeStationButton(station) {
    return makeButton(() => {
      game.teleport(station);
      flow.play();
    }, station.name);
  }

  function refresh() {
    const { controls } = game.context;
    const { stations = [] } = game.scene;
    for (const card of cards) card.ariaCurrent = String(card.name === game.sceneName);
    byId('station-list').replaceChildren(...stations.map(makeStationButton));
    byId('scene-controls').append(controls);

    const title = stations.length > 0 ? 'Stations' : scenes[game.sceneName].title;
    byId('scene-tab').textContent = byId('scene-title').textContent = title;
    byId('scene-tab').hidden = stations.length === 0 && !controls.hasChildNodes();
  }
  game.onSceneChange(refresh);
  refresh();
}
