import { NORTH } from '../../../kit/architecture.js';
import { disc } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { marked, pillar, placed } from '../../../kit/shapes.js';
import { sign } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** The second reaches the top of the climbing wall. */
const TRAMPOLINES = [
  { x: 42, height: 3 },
  { x: 47.5, height: 8 },
];

/** Metres. */
const MIDDLE_Z = -32.8;
const RADIUS = 1.6;
const TOP = 0.25;

/** @param {(typeof TRAMPOLINES)[number]} options */
function trampoline({ x, height }) {
  const mastZ = -RADIUS - 0.9;
  // A band a metre, up to where the feet will come.
  const mast = Array.from({ length: height }, (_, i) =>
    pillar(i % 2 ? palette.paper : palette.jump, {
      y: TOP + i,
      z: mastZ,
      radius: 0.12,
      height: 1,
      sides: 8,
    }),
  );
  return placed(
    { x, y: TERRACE, z: MIDDLE_Z },
    pillar(palette.ink, { radius: RADIUS + 0.3, height: TOP - 0.05, sides: 32 }),
    marked(
      `trampoline ${height}`,
      pillar(palette.jump, { radius: RADIUS, height: TOP, sides: 32 }),
    ),
    disc(palette.paper, { y: TOP, radius: 0.9 }),
    disc(palette.jump, { y: TOP + 0.005, radius: 0.6 }),
    pillar(palette.ink, { z: mastZ, radius: 0.25, height: TOP, sides: 8 }),
    ...mast,
    sign(`Trampoline ${height} m`, { y: 2.3, z: mastZ + 0.12, height: 0.6 }),
  );
}

/** @returns {import('../level.js').Part} */
export function trampolines() {
  return {
    stations: [{ name: 'Trampolines', feet: { x: 40.5, y: TERRACE, z: -26.5 }, yaw: NORTH - 0.4 }],
    pieces: TRAMPOLINES.map(trampoline),
  };
}
