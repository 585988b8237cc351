import { EAST, wall } from '../../../kit/architecture.js';
import { flag } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { around, block } from '../../../kit/shapes.js';
import { sign } from '../../../kit/sign.js';

/** In `firstPerson` a jump clears 1.2 m, and tucking the legs adds 0.8 m. */
const LEDGES = [
  { height: 0.3, color: palette.walk },
  { height: 0.7, color: palette.jump },
  { height: 1.1, color: palette.jump },
  { height: 1.8, color: palette.jump },
  { height: 2.6, color: palette.blocked },
];

/** @returns {import('../level.js').Part} */
export function ledges() {
  const [backX, middleZ] = [32, 10.5];
  return {
    stations: [{ name: 'Ledges', feet: { x: 20.5, y: 0, z: middleZ }, yaw: EAST }],
    pieces: [
      wall({ x: [backX, backX + 1], y: [0, 5.5], z: around(middleZ, 21) }),
      ...around(middleZ, 20).map((z) => flag({ x: backX + 0.5, y: 5.5, z })),
      sign('Ledges', { x: backX, y: 6.4, z: middleZ, yaw: EAST, height: 1.3 }),
      ...LEDGES.flatMap(({ height, color }, i) => {
        const z = middleZ + 4 * (2 - i);
        return [
          block(color, { x: [backX - 3, backX], y: [0, height], z: around(z, 3) }),
          sign(`${height} m`, { x: backX, y: height + 1.9, z, yaw: EAST, height: 0.8 }),
        ];
      }),
    ],
  };
}
