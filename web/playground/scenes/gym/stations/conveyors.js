// Two belts that run opposite ways. What is solid stays still, and only the chevrons slide.

import { Group } from 'three';
import { frame, NORTH, SOUTH } from '../../../kit/architecture.js';
import { palette } from '../../../kit/palette.js';
import { around, block, marked, placed, slab } from '../../../kit/shapes.js';
import { signpost } from '../../../kit/sign.js';
import { TERRACE } from '../storeys.js';

/** @import { Span } from '../../../kit/shapes.js' */

/** In `firstPerson`, only a sprint makes way against the second. */
const BELTS = [
  { x: 29, speed: 2, heading: NORTH },
  { x: 32.5, speed: 6, heading: SOUTH },
];

/** Metres. */
const MIDDLE_Z = -18.5;
const LENGTH = 6;
const WIDTH = 2;
const TOP = 0.15;
/** The plate at each end is as long, so that a chevron comes and goes unseen. */
const CHEVRON_LENGTH = 0.8;
const CHEVRON_COUNT = 5;
const CHEVRON_PITCH = (LENGTH + CHEVRON_LENGTH) / CHEVRON_COUNT;

/** @type {{x: Span, z: Span}} It runs along +X, as its mark asks. */
const BED = { x: around(0, LENGTH), z: around(0, WIDTH) };

/** @param {number} tip */
function chevron(tip) {
  const [side, back] = [0.4 * WIDTH, tip - CHEVRON_LENGTH];
  const outline = [
    [tip, 0],
    [back + 0.3, side],
    [back, side],
    [tip - 0.3, 0],
    [back, -side],
    [back + 0.3, -side],
  ];
  return slab(palette.jump, { y: [TOP, TOP + 0.01], outline });
}

/** @param {(typeof BELTS)[number]} options */
function belt({ x, speed, heading }) {
  const place = { x, y: TERRACE, z: MIDDLE_Z, yaw: heading + Math.PI / 2 };
  const housing = { x: around(0, LENGTH + 2 * CHEVRON_LENGTH), z: around(0, WIDTH + 0.4) };
  const tips = Array.from({ length: CHEVRON_COUNT }, (_, i) => BED.x[0] + i * CHEVRON_PITCH);
  return {
    solid: placed(
      place,
      marked(`conveyor ${speed}`, block(palette.ink, { ...BED, y: [0, TOP] })),
      ...frame(palette.ride, { ...housing, y: [0, TOP + 0.03] }, BED),
    ),
    chevrons: {
      shape: new Group().add(...tips.map(chevron)),
      /** @param {number} time */
      poseAt: (time) => ({
        ...place,
        z: MIDDLE_Z - Math.cos(heading) * ((speed * time) % CHEVRON_PITCH),
      }),
    },
  };
}

/** @returns {import('../level.js').Part} */
export function conveyors() {
  const belts = BELTS.map(belt);
  const signs = BELTS.map(({ x, speed }) =>
    signpost(`Conveyor ${speed} m/s`, { x: x - 1.1, y: TERRACE, z: MIDDLE_Z - 3.6, height: 0.55 }),
  );
  return {
    stations: [{ name: 'Conveyors', feet: { x: 30.75, y: TERRACE, z: -13.3 }, yaw: NORTH }],
    pieces: [...belts.map(({ solid }) => solid), ...signs],
    decorations: belts.map(({ chevrons }) => chevrons),
  };
}
