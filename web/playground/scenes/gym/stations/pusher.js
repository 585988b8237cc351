// A ram that closes on a wall. The controller never forces a body through the wall: it names the
// ram in `pinnedBy` and leaves the rest to the game. This game stops the ram until it draws back.

import { Group } from 'three';
import { paint, SOUTH, wall } from '../../../kit/architecture.js';
import { toAndFro } from '../../../kit/movers.js';
import { palette } from '../../../kit/palette.js';
import { block, ghost, placed, prism } from '../../../kit/shapes.js';
import { sign } from '../../../kit/sign.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** Seconds, there and back. */
const ROUND_TRIP = 7;
const [OPEN_X, WALL_X] = [-21, -17];
/** Metres. It stops just short of the wall. */
const STROKE = WALL_X - OPEN_X - 0.05;

/** @type {Span} */
const LANE = [22, 25];

/** Its face is at x = 0, and the arrows on its side point that way. */
function ram() {
  const chevron = [
    [0, 1.3],
    [-0.6, 2],
    [-1, 2],
    [-0.4, 1.3],
    [-1, 0.6],
    [-0.6, 0.6],
  ];
  const arrows = [-0.3, -1.4, -2.5].map((x) =>
    placed(
      { x, z: LANE[0], yaw: Math.PI / 2 },
      prism(palette.paper, { x: [0, 0.01], outline: chevron }),
    ),
  );
  const body = block(palette.ride, { x: [-STROKE - 1.7, 0], y: [0.02, 2.5], z: LANE });
  return new Group().add(body, ...arrows.map(ghost));
}

/** @returns {import('../level.js').Part} */
export function pusher() {
  let reach = 0;
  let limit = STROKE;
  return {
    stations: [{ name: 'Pusher', feet: { x: -19.5, y: 0, z: 16 }, yaw: SOUTH }],
    pieces: [
      wall({ x: [-27, OPEN_X - 1.5], y: [0, 3], z: [LANE[0] - 0.3, LANE[1]] }),
      wall({ x: [WALL_X, WALL_X + 1], y: [0, 3], z: [LANE[0] - 0.3, LANE[1]] }),
      wall({ x: [-27, WALL_X + 1], y: [0, 4.6], z: [LANE[1], 26] }),
      paint(palette.blocked, { x: [OPEN_X, WALL_X], z: LANE }),
      sign('Pusher', { x: -19.7, y: 3.7, z: LANE[1], yaw: SOUTH }),
    ],
    movers: [
      {
        name: 'pusher',
        shape: ram(),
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
