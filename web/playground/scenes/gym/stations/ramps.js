import { palette } from '../../../kit/palette.js';
import { ramp } from '../../../kit/shapes.js';
import { climbingLanes } from '../storeys.js';

const RAMPS = [
  { degrees: 15, color: palette.walk },
  { degrees: 30, color: palette.walk },
  { degrees: 45, color: palette.walk },
  { degrees: 55, color: palette.blocked },
];

/** @returns {import('../level.js').Part} */
export function ramps() {
  return climbingLanes(
    'Ramps',
    -18,
    RAMPS.map(({ degrees, color }) => ({
      label: `${degrees}°`,
      build: (lane) => ramp(color, { ...lane, degrees }),
    })),
  );
}
