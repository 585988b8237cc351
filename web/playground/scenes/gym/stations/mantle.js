// Ledges too high for a jump. `firstPerson` has no mantle, so a pad on the way to them turns it on.

import { NORTH, wall } from '../../../kit/architecture.js';
import { flag } from '../../../kit/ornaments.js';
import { pad } from '../../../kit/pad.js';
import { palette } from '../../../kit/palette.js';
import { around, block, placed } from '../../../kit/shapes.js';
import { sign } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** With a jump of 1.2 m, a mantle reaches 2.4 m and a ledge grab 3.1 m. */
const MOVES_ON = { mantleHeight: 1.2, ledgeGrabHeight: 1.9 };
const MOVES_OFF = { mantleHeight: 0, ledgeGrabHeight: 0 };

const LEDGES = [
  { height: 1.5, color: palette.climb },
  { height: 2.2, color: palette.climb },
  { height: 3, color: palette.climb },
  { height: 4.2, color: palette.blocked },
];

/** Metres. */
const [MIDDLE_X, BACK_Z, PITCH, WALL_HEIGHT] = [32.4, -35, 2.8, 6.2];

const PADS = [
  {
    at: { x: MIDDLE_X - 1.4, z: -28.5 },
    label: 'Step here: mantling on',
    color: palette.beacon,
    tuning: MOVES_ON,
    message: 'Mantling and ledge grabs are on. Jump at a ledge and keep going forward.',
  },
  {
    at: { x: MIDDLE_X + 3.4, z: -28.5 },
    label: 'Off',
    color: palette.structure,
    tuning: MOVES_OFF,
    message: 'Mantling and ledge grabs are off.',
  },
];

/** @returns {import('../level.js').Part} */
export function mantle() {
  const x = around(MIDDLE_X, PITCH * LEDGES.length);
  const top = TERRACE + WALL_HEIGHT;
  return {
    stations: [{ name: 'Mantle', feet: { x: PADS[0].at.x, y: TERRACE, z: -24.5 }, yaw: NORTH }],
    pieces: [
      wall({ x, y: [TERRACE, top], z: [BACK_Z - 1, BACK_Z] }),
      ...around(MIDDLE_X, 10).map((x) => flag({ x, y: top, z: BACK_Z - 0.5 })),
      sign('Mantle', { x: MIDDLE_X, y: top + 0.9, z: BACK_Z, height: 1.2 }),
      ...PADS.map(({ at, ...options }) => placed({ ...at, y: TERRACE }, ...pad(options))),
      ...LEDGES.flatMap(({ height, color }, i) => {
        const [middle, y] = [x[0] + PITCH * (i + 0.5), TERRACE + height];
        const z = BACK_Z + 2;
        return [
          block(color, { x: around(middle, PITCH), y: [TERRACE, y], z: [BACK_Z, z] }),
          sign(`${height} m`, { x: middle, y: y + 1.4, z: BACK_Z, height: 0.8 }),
        ];
      }),
    ],
  };
}
