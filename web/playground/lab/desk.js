// What the lab's parts share: the tuning against its preset, a way to edit it, and one line to talk on.

import { tuningTable } from 'surefoot/tuning';
import { make, setText } from '../dom.js';
import { compareWithPreset, createEditor } from './edits.js';

/** @import { Tuning } from 'surefoot' */

/** @typedef {(name: keyof Tuning, value: number | boolean) => void} Edit */
/** @typedef {ReturnType<typeof createDesk>} Desk */

/** Milliseconds for which news stays, though the pointer crosses rows that would explain themselves. */
const NEWS_TIME = 3000;

const WELCOME = 'Drag a slider or a dot on a plot, or type a number. It applies as you play.';

/** @param {import('../shell/game.js').Game} game */
export function createDesk(game) {
  const element = make('p', { className: 'lab-status', role: 'status' }, WELCOME);
  const setValue = createEditor(game);
  let comparison = compareWithPreset(game.tuning);
  game.onTuningChange(() => (comparison = compareWithPreset(game.tuning)));

  let lastNewsTime = -Infinity;

  /** @param {string} text */
  function tell(text) {
    element.replaceChildren(make('strong', {}, text));
    lastNewsTime = performance.now();
  }

  return {
    element,
    tell,
    get tuning() {
      return game.tuning;
    },
    get comparison() {
      return comparison;
    },

    /** @param {string} text About what is under the pointer. */
    explain(text) {
      if (performance.now() - lastNewsTime > NEWS_TIME) setText(element, text);
    },

    /** @type {Edit} */
    edit(name, value) {
      const others = setValue(name, value);
      if (others.length === 0) return;
      const labels = tuningTable.filter((row) => others.includes(row.name)).map((row) => row.label);
      tell(`Also changed, so that the capsule fits: ${labels.join(' and ').toLowerCase()}.`);
    },
  };
}
