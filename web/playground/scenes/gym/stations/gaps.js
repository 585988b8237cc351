// A row of pads, ever farther apart, that leads east behind the tower.

import { deck, EAST, paint } from '../../../kit/architecture.js';
import { palette } from '../../../kit/palette.js';
import { around, pillar } from '../../../kit/shapes.js';
import { signpost } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** In `firstPerson` a jump carries about 3.4 m from a walk and 5.5 m from a sprint. */
const GAPS = [
  { distance: 2, pad: 5, color: palette.jump },
  { distance: 3, pad: 5, color: palette.jump },
  { distance: 4, pad: 5, color: palette.jump },
  { distance: 5, pad: 14, color: palette.jump },
  { distance: 9, pad: 5, color: palette.blocked },
];

const LANE_Z = -68;
const FIRST_EDGE_X = -14;

/** @returns {import('../level.js').Part} */
export function gaps() {
  const lane = around(LANE_Z, 4);
  let edge = FIRST_EDGE_X;
  const pads = GAPS.flatMap(({ distance, pad, color }, i) => {
    // Seen from a run-up, pads of one colour would merge.
    const takeOff = paint(palette.paper, { x: [edge - 0.5, edge], z: lane, y: TERRACE });
    const near = edge + distance;
    edge = near + pad;
    const side = i % 2 ? -1.8 : 1.8;
    return [
      takeOff,
      deck({ x: [near, edge], z: lane, top: TERRACE, color }),
      signpost(`${distance} m`, {
        x: near + 0.3,
        y: TERRACE,
        z: LANE_Z + side,
        yaw: EAST,
        height: 0.6 + 0.1 * i,
      }),
    ];
  });
  return {
    stations: [{ name: 'Gaps', feet: { x: -18.5, y: TERRACE, z: LANE_Z - 3.5 }, yaw: EAST - 0.3 }],
    pieces: [
      deck({ x: [-24, FIRST_EDGE_X], z: [-75, -60], top: TERRACE }),
      signpost('Gaps', { x: FIRST_EDGE_X - 0.3, y: TERRACE, z: LANE_Z + 4, yaw: EAST }),
      ...pads,
      pillar(palette.jump, {
        x: edge - 1.5,
        y: TERRACE,
        z: LANE_Z,
        radius: 0.8,
        topRadius: 0,
        height: 3,
      }),
    ],
  };
}
