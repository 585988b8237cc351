// A button for each preset.

import { presets } from 'surefoot';
import { makeButton } from '../dom.js';
import { createChoice } from './choice.js';
import { titleOfPreset } from './edits.js';

/** @import { PresetName } from './edits.js' */

/**
 * @param {import('../shell/game.js').Game} game
 * @param {import('./desk.js').Desk} desk
 */
export function createPresetChoice(game, desk) {
  /** @param {PresetName} name */
  function choose(name) {
    const { tuning, comparison } = desk;
    game.setTuning(presets[name]);
    desk.explain(`Every value is now as in ${titleOfPreset(name)}. `);
    if (comparison.changed.length === 0) return;

    const undo = () => {
      game.setTuning(tuning);
      desk.explain('Your changes are back.');
    };
    desk.element.append(makeButton(undo, 'Undo'));
  }

  const names = /** @type {PresetName[]} */ (Object.keys(presets));
  return createChoice(
    'Preset',
    names.map((name) => [titleOfPreset(name), name]),
    (name) => name === desk.comparison.presetName,
    choose,
  );
}
