import { palette } from '../../../kit/palette.js';
import { stairs as flight } from '../../../kit/shapes.js';
import { climbingLanes } from '../storeys.js';

const FLIGHTS = [
  { rise: 0.15, tread: 0.3, color: palette.walk },
  { rise: 0.2, tread: 0.35, color: palette.walk },
  { rise: 0.3, tread: 0.45, color: palette.walk },
  { rise: 0.5, tread: 1, color: palette.jump },
];

/** @returns {import('../level.js').Part} */
export function stairs() {
  return climbingLanes(
    'Stairs',
    18,
    FLIGHTS.map(({ rise, tread, color }) => ({
      label: `${Math.round(100 * rise)} cm`,
      build: (lane) => flight(color, { ...lane, rise, tread }),
    })),
  );
}
