// The tuning lab: puts its parts together beside the game, and keeps them up to date.

import { make, makeButton } from '../dom.js';
import { createDebugChoices } from './debug.js';
import { createDesk } from './desk.js';
import { leaveKeysToGame } from './keys.js';
import { createPanel } from './panel.js';
import { createPlots } from './plots.js';
import { createPresetChoice } from './presets.js';
import { createShare } from './share.js';
import { createStrip } from './strip.js';
import { createTimeChoices } from './time.js';
import './layout.css';
import './panel.css';
import './cards.css';

/**
 * Builds the lab, hidden. It lasts as long as the page.
 * @param {import('../shell/game.js').Game} game
 * @param {() => void} onClose Called by its close button.
 */
export async function createLab(game, onClose) {
  const desk = createDesk(game);
  const plots = await createPlots(desk);
  const strip = createStrip(game);
  const presetChoice = createPresetChoice(game, desk);
  const viewChoices = [...createDebugChoices(game), ...createTimeChoices(game)];

  const close = makeButton(onClose, '✕');
  close.ariaLabel = 'Close the lab';
  const heading = make('header', {}, make('h2', {}, 'Tuning lab'), createShare(game, desk), close);
  const element = make('aside', { id: 'lab', ariaLabel: 'Tuning lab', hidden: true }, heading);
  const view = make('div', { className: 'lab-view' }, ...viewChoices.map(({ element }) => element));
  const panel = createPanel(element, desk, view);
  panel.scroller.prepend(
    presetChoice.element,
    make('div', { className: 'lab-cards' }, ...plots.elements, strip.element),
  );
  element.append(desk.element);
  document.body.append(element);
  leaveKeysToGame(element);

  let arePlotsStale = true;
  function refresh() {
    panel.refresh();
    for (const choice of [presetChoice, ...viewChoices]) choice.refresh();
    arePlotsStale = true;
  }
  refresh();
  game.onTuningChange(refresh);
  game.onTick((dt) => element.hidden || strip.record(dt));
  game.onFrame(() => {
    if (element.hidden) return;
    strip.draw();
    if (arePlotsStale) plots.draw();
    arePlotsStale = false;
  });

  return {
    /** @param {boolean} isShown */
    show(isShown) {
      if (element.hidden === !isShown) return;
      element.hidden = !isShown;
      // The game's view gives up the room that the lab takes.
      document.body.classList.toggle('lab-shown', isShown);
      dispatchEvent(new Event('resize'));
    },
  };
}
