// A button for each preset, and one that brings back the changes that a preset replaced.

import { presets } from 'surefoot';
import { makeButton } from '../dom.js';
import { viewFor } from '../shell/views.js';
import { createChoice } from './choice.js';
import { titleOfPreset } from './edits.js';

/** @import { PresetName } from './edits.js' */

/**
 * @param {import('../shell/game.js').Game} game
 * @param {import('./desk.js').Desk} desk
 */
export function createPresetChoice(game, desk) {
  const undo = Object.assign(
    makeButton(() => game.setTuning(discarded), 'Undo'),
    { hidden: true },
  );
  let discarded = game.tuning;
  game.onTuningChange(() => (undo.hidden = true));

  /** @param {PresetName} name */
  function choose(name) {
    // Looking through several presets does not forget the tuning that came before them.
    const hasChanges = desk.comparison.changed.length > 0;
    const canUndo = hasChanges || !undo.hidden;
    if (hasChanges) discarded = game.tuning;
    game.setTuning(presets[name]);
    game.setView(viewFor(game.tuning));
    undo.hidden = !canUndo;
  }

  const names = /** @type {PresetName[]} */ (Object.keys(presets));
  const choice = createChoice(
    'Preset',
    names.map((name) => [titleOfPreset(name), name]),
    (name) => name === desk.comparison.presetName,
    choose,
  );
  choice.element.classList.add('lab-presets');
  choice.element.append(undo);
  return choice;
}
