// What the ruins are built of.

import { Group, MathUtils } from 'three';
import { palette } from '../../kit/palette.js';
import { around, block, ghost, pillar, placed, prism } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';

/** @import { Span } from '../../kit/shapes.js' */

export const STONE = '#e6d5b8';
export const DARK_STONE = '#c4a988';
export const BRICK = '#e8a57e';
export const ROOF = palette.blocked;

/** Metres that a wall goes into the ground, which is seldom level. */
export const FOOTING = -1.5;
export const COLUMN_HEIGHT = 4;

/**
 * A lower one is a stump, with no capital.
 * @param {{x?: number, y?: number, z?: number, height?: number}} options
 */
export function column({ height = COLUMN_HEIGHT, ...place }) {
  const plan = { x: around(0, 1.1), z: around(0, 1.1) };
  const isWhole = height === COLUMN_HEIGHT;
  const shaft = {
    radius: 0.42,
    topRadius: 0.36,
    height: isWhole ? height - 0.3 : height,
    sides: 10,
  };
  return placed(
    place,
    block(DARK_STONE, { ...plan, y: [FOOTING, 0.3] }),
    pillar(palette.plaster, shaft),
    ...(isWhole ? [block(DARK_STONE, { ...plan, y: [shaft.height, height] })] : []),
  );
}

/**
 * A wall along z whose top has fallen, course by course.
 * @param {{x: Span, z: Span, heights: number[]}} options A height for each equal length.
 */
export function brokenWall({ x, z, heights }) {
  const top = heights.flatMap((height, i) =>
    [i, i + 1].map((end) => [MathUtils.lerp(z[0], z[1], end / heights.length), height]),
  );
  return prism(STONE, { x, outline: [[z[0], FOOTING], ...top, [z[1], FOOTING]] });
}

/**
 * A title with a line of advice under it. Neither a body nor the camera is stopped by it.
 * @param {string} title
 * @param {string} advice
 * @param {number} [scale]
 */
export function notice(title, advice, scale = 1) {
  return ghost(
    new Group().add(
      sign(title, { y: 0.72 * scale, height: 0.9 * scale }),
      sign(advice, { height: 0.55 * scale }),
    ),
  );
}
