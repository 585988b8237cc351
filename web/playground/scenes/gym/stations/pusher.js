// A ram that closes on a wall. The controller never forces a body through the wall: it names the
// ram in `pinnedBy` and leaves the rest to the game. This game stops the ram until it draws back.

import { palette } from '../../../kit/palette.js';
import { block } from '../../../kit/shapes.js';
import { sign } from '../../../kit/sign.js';
import { paint, SOUTH, wall } from '../architecture.js';
import { toAndFro } from '../movers.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** Seconds, there and back. */
const ROUND_TRIP = 7;
const [OPEN_X, WALL_X] = [-21, -17];
/** Metres. It stops just short of the wall. */
const STROKE = WALL_X - OPEN_X - 0.05;

/** @type {Span} */
const LANE = [22, 25];

/** @returns {import('../level.js').Part} */
export function pusher() {
  let reach = 0;
  let limit = STROKE;
  return {
    stations: [{ name: 'Pusher', feet: { x: -19.5, y: 0, z: 16 }, yaw: SOUTH }],
    pieces: [
      wall({ x: [-26, OPEN_X - 0.5], y: [0, 3], z: [LANE[0] - 0.3, LANE[1]] }),
      wall({ x: [WALL_X, WALL_X + 1], y: [0, 3], z: [LANE[0] - 0.3, LANE[1]] }),
      wall({ x: [-26, WALL_X + 1], y: [0, 4.6], z: [LANE[1], 26] }),
      paint(palette.blocked, { x: [OPEN_X, WALL_X], z: LANE }),
      sign('Pusher', { x: -19.2, y: 3.7, z: LANE[1], yaw: SOUTH }),
    ],
    movers: [
      {
        name: 'pusher',
        shape: block(palette.ride, { x: [-STROKE - 0.7, 0], y: [0.02, 2.5], z: LANE }),
        poseAt(time) {
          const wanted = STROKE * toAndFro(time / ROUND_TRIP);
          if (wanted < limit) limit = STROKE;
          reach = Math.min(wanted, limit);
          return { x: OPEN_X + reach };
        },
        onPin: () => void (limit = reach),
      },
    ],
  };
}
