// A walled square with a stepped hill in the middle. Each quarter is the last one, turned.

import { MathUtils } from 'three';
import { palette } from '../../kit/palette.js';
import { arcade, around, block, pillar, placed, ramp, stairs } from '../../kit/shapes.js';

/** Metres from the middle to each wall. */
export const HALF_WIDTH = 72;

/** Metres. The widths of the hill's terraces, from the lowest. */
const TERRACES = [32, 14];
const TERRACE_HEIGHT = 1.5;
const STEPS = { rise: 0.25, tread: 0.5 };
const RAMP_DEGREES = 18;

/** Metres from the middle. */
const COLONNADE = 31;
const OUTER_RING = 48;

const HILLTOP = TERRACES.length * TERRACE_HEIGHT;
/** Metres. The player can jump onto it, and the crowd cannot step up. */
const PODIUM_HEIGHT = 1.1;

export const SPAWN = { feet: { x: 0, y: HILLTOP + PODIUM_HEIGHT, z: 1 }, yaw: Math.PI };

/**
 * @param {string} color
 * @param {number} width
 * @param {number} base
 * @param {number} height
 */
function square(color, width, base, height) {
  return block(color, { x: around(0, width), y: [base, base + height], z: around(0, width) });
}

/** The side of the hill that faces +Z. */
function hillSide() {
  return TERRACES.map((width, i) => {
    const top = { topZ: width / 2, height: TERRACE_HEIGHT };
    const ramps = [-1, 1].map((side) =>
      ramp(palette.jump, {
        ...top,
        x: around((side * width) / 3, width / 5),
        degrees: RAMP_DEGREES,
      }),
    );
    const steps = stairs(palette.walk, { ...top, ...STEPS, x: around(0, width / 4) });
    return placed({ y: i * TERRACE_HEIGHT }, steps, ...ramps);
  });
}

/** Arches to walk over and under, with a ramp at one end and stairs at the other. */
function bridge() {
  const top = { x: around(0, 5), topZ: 7, height: 3.5 };
  const span = { x: top.x, z: around(0, 2 * top.topZ) };
  return placed(
    { z: OUTER_RING, yaw: Math.PI / 2 },
    arcade(palette.structure, {
      ...span,
      y: [0, top.height],
      through: 'x',
      bays: 3,
      width: 3.6,
      height: 3.1,
    }),
    ramp(palette.jump, { ...top, degrees: RAMP_DEGREES }),
    placed({ yaw: Math.PI }, stairs(palette.walk, { ...top, ...STEPS })),
  );
}

/** A tower on low steps. */
function monument() {
  const steps = [18, 15, 12].map((width, i) =>
    square(palette.paving, width, i * STEPS.rise, STEPS.rise),
  );
  return placed(
    { x: OUTER_RING, z: OUTER_RING },
    ...steps,
    square(palette.structure, 5, steps.length * STEPS.rise, 13.25),
    pillar(palette.jump, { y: 14, radius: 3.6, topRadius: 0, height: 6, sides: 12 }),
  );
}

function colonnade() {
  return [15, 35, 55, 75].map((degrees) =>
    placed(
      { yaw: MathUtils.degToRad(degrees) },
      pillar(palette.structure, { z: COLONNADE, radius: 0.8, height: 6, sides: 16 }),
      pillar(palette.jump, { z: COLONNADE, y: 6, radius: 1.1, height: 0.5, sides: 16 }),
    ),
  );
}

/** Solid below, so that no one leaves, and arches above. */
function wall() {
  const plan = { x: around(0.5, 2 * HALF_WIDTH + 1), z: around(HALF_WIDTH + 0.5, 1) };
  return [
    block(palette.structure, { ...plan, y: [0, 3] }),
    arcade(palette.structure, {
      ...plan,
      y: [3, 10],
      through: 'z',
      bays: 20,
      width: 5,
      height: 5.8,
    }),
  ];
}

export function createArena() {
  const quarter = () => [...wall(), ...hillSide(), bridge(), monument(), ...colonnade()];
  return placed(
    {},
    square(palette.floor, 2 * HALF_WIDTH + 2, -4, 4),
    ...TERRACES.map((width, i) =>
      square(palette.paving, width, i * TERRACE_HEIGHT, TERRACE_HEIGHT),
    ),
    pillar(palette.ride, { y: HILLTOP, radius: 2.5, height: PODIUM_HEIGHT, sides: 16 }),
    ...[0, 1, 2, 3].map((turns) => placed({ yaw: (turns * Math.PI) / 2 }, ...quarter())),
  );
}
