// The timed run's start and finish.

import { paint } from '../../../kit/architecture.js';
import { palette } from '../../../kit/palette.js';
import { around, block, placed } from '../../../kit/shapes.js';
import { sign } from '../../../kit/sign.js';
import { FINISH, START } from '../route.js';

/** Metres. */
const SQUARE = 0.5;

/**
 * A chequered line between two posts, about the origin.
 * @param {number} width
 * @param {number} height Of the posts.
 */
function line(width, height) {
  const squares = Array.from({ length: width / SQUARE }, (_, column) =>
    [0, 1].map((row) =>
      paint((column + row) % 2 ? palette.ink : palette.paper, {
        x: around((column + 0.5) * SQUARE - width / 2, SQUARE),
        z: around((row - 0.5) * SQUARE, SQUARE),
      }),
    ),
  );
  const posts = [-1, 1].flatMap((side) =>
    Array.from({ length: height / SQUARE }, (_, i) =>
      block(i % 2 ? palette.ink : palette.paper, {
        x: around(side * (width / 2 + 0.15), 0.3),
        y: [i * SQUARE, (i + 1) * SQUARE],
        z: around(0, 0.3),
      }),
    ),
  );
  return [...squares.flat(), ...posts];
}

/** @returns {import('../level.js').Part} */
export function gates() {
  const { feet, yaw } = START;
  return {
    stations: [{ name: 'Timed run', feet: { ...feet, x: feet.x - 6 }, yaw }],
    pieces: [
      placed(
        { ...feet, yaw },
        ...line(START.lineWidth, 3.5),
        sign('Timed run', { y: 3.1, height: 1.1 }),
      ),
      placed({ ...FINISH.feet, yaw: FINISH.yaw }, ...line(FINISH.lineWidth, 2.5)),
    ],
  };
}
