// The way from the gaps to the top of the tower: a turntable, a shuttle and a lift.

import { Group } from 'three';
import { deck, FOUNDATION, NORTH, paint, SOUTH } from '../../../kit/architecture.js';
import { toAndFro } from '../../../kit/movers.js';
import { palette } from '../../../kit/palette.js';
import { around, block, ghost, pillar, placed } from '../../../kit/shapes.js';
import { sign, signpost } from '../../../kit/sign.js';
import { SUMMIT, TERRACE } from '../storeys.js';

/** Radians a second. */
const TURN_SPEED = 0.7;
/** Seconds, there and back. */
const ROUND_TRIP = 8;
/** Metres between a ride and the floor beside it. */
const CLEARANCE = 0.05;

/** @returns {import('../level.js').Part} */
export function turntable() {
  const [radius, height] = [3.5, 0.2];
  const spokes = [0, 1, 2, 3].map((quarter) =>
    placed(
      { yaw: (quarter * Math.PI) / 2 },
      paint(palette.paper, { x: [-0.15, 0.15], z: [1.5, 3.2], y: height }),
    ),
  );
  const at = { x: 22, y: TERRACE, z: -60 };
  return {
    stations: [{ name: 'Turntable', feet: { x: 21, y: TERRACE, z: -67.5 }, yaw: SOUTH }],
    pieces: [
      deck({ x: [15, 29], z: [-66, -54], top: TERRACE }),
      signpost('Turntable', { x: 26, y: TERRACE, z: -58, yaw: SOUTH }),
    ],
    movers: [
      {
        name: 'turntable',
        shape: new Group().add(pillar(palette.ride, { radius, height }), ...spokes),
        poseAt: (time) => ({ ...at, yaw: TURN_SPEED * time }),
      },
    ],
  };
}

/** @returns {import('../level.js').Part} */
export function shuttle() {
  const [x, size, fromZ, toZ] = [22, 4, -54, -36];
  const travel = toZ - fromZ - size - 2 * CLEARANCE;
  const rails = [-1, 1].map((side) =>
    ghost(
      block(palette.ink, {
        x: around(x + side, 0.15),
        y: [TERRACE - 0.6, TERRACE - 0.4],
        z: [fromZ, toZ],
      }),
    ),
  );
  return {
    stations: [{ name: 'Shuttle', feet: { x, y: TERRACE, z: toZ + 4.5 }, yaw: NORTH }],
    pieces: [...rails, signpost('Shuttle', { x: x + 2.8, y: TERRACE, z: toZ + 0.3 })],
    movers: [
      {
        name: 'shuttle',
        shape: block(palette.ride, { x: around(0, size), y: [-0.4, 0], z: [0, size] }),
        poseAt: (time) => ({
          x,
          y: TERRACE,
          z: fromZ + CLEARANCE + travel * toAndFro(time / ROUND_TRIP),
        }),
      },
    ],
  };
}

/** @returns {import('../level.js').Part} */
export function lift() {
  const [x, z, size] = [12.5, -38, 4 - 2 * CLEARANCE];
  // It is a column down to the clouds, so that no one can be caught beneath it.
  const column = block(palette.ride, {
    x: around(0, size),
    y: [FOUNDATION - SUMMIT, 0],
    z: around(0, size),
  });
  const girth = around(0, size + CLEARANCE);
  const bands = [-0.5, -3, -5.5, -8].map((y) =>
    ghost(block(palette.paper, { x: girth, y: around(y, 0.3), z: girth })),
  );
  return {
    stations: [{ name: 'Lift', feet: { x: 18, y: TERRACE, z: -25 }, yaw: 0.3 }],
    pieces: [
      deck({ x: [9, 19], z: [-50, -40], top: SUMMIT }),
      block(palette.wood, { x: [6, 9], y: [SUMMIT - 0.4, SUMMIT], z: [-49, -45] }),
      sign(`Lift ${SUMMIT - TERRACE} m`, { x: 16.7, y: TERRACE + 3, z: -40.15 }),
    ],
    movers: [
      {
        name: 'lift',
        shape: new Group().add(column, ...bands),
        // It comes down soon after the shuttle has reached the court.
        poseAt: (time) => ({
          x,
          y: TERRACE + (SUMMIT - TERRACE) * toAndFro(time / ROUND_TRIP - 0.7),
          z,
        }),
      },
    ],
  };
}
