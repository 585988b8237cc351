// Signs. A board is an ordinary piece that knows its text; lettering.js paints them all at once.

import { palette } from './palette.js';
import { around, block, placed } from './shapes.js';

/** @typedef {{x?: number, y?: number, z?: number, yaw?: number, height?: number}} SignPlace */

/** Metres. */
export const BOARD_DEPTH = 0.08;
const POST_WIDTH = 0.12;
const POST_HEIGHT = 2.1;

/**
 * A board's width over its height. Fonts are not measured, so that a level is the same everywhere.
 * @param {string} text
 */
export const aspectOf = (text) => 0.75 + 0.32 * text.length;

/**
 * A board with the middle of its back at the place. It faces +Z, or -X with a `yaw` of -π/2,
 * and has the same text on its back.
 * @param {string} text
 * @param {SignPlace} place
 */
export function sign(text, { height = 1, ...place }) {
  const size = { x: around(0, height * aspectOf(text)), y: around(0, height) };
  const board = block(palette.ink, { ...size, z: [0, BOARD_DEPTH] });
  board.userData.sign = { text, height };
  return placed(place, board);
}

/**
 * A sign on a post that stands at the place, above a player's head.
 * @param {string} text
 * @param {SignPlace} place
 */
export function signpost(text, { height = 0.6, ...place }) {
  const post = block(palette.ink, {
    x: around(0, POST_WIDTH),
    y: [0, POST_HEIGHT],
    z: [0, BOARD_DEPTH],
  });
  return placed(place, post, sign(text, { y: POST_HEIGHT + height / 2, height }));
}
