// The step rate, and slow motion.

import { createChoice } from './choice.js';

/** @type {[string, number | null][]} */
const RATES = [
  ['Frame', null],
  ['30', 30],
  ['60', 60],
  ['120', 120],
  ['144', 144],
  ['240', 240],
];

/** @type {[string, number][]} */
const TIME_SCALES = [
  ['Full', 1],
  ['½', 1 / 2],
  ['¼', 1 / 4],
  ['⅛', 1 / 8],
];

/** @param {import('../shell/game.js').Game} game */
export function createTimeChoices(game) {
  return [
    createChoice(
      'Step Hz',
      RATES,
      (rate) => game.rate === rate,
      (rate) => (game.rate = rate),
    ),
    createChoice(
      'Time',
      TIME_SCALES,
      (scale) => game.timeScale === scale,
      (scale) => (game.timeScale = scale),
    ),
  ];
}
