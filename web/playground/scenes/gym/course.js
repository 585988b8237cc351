// The course: an island with a station for each thing that the controller does.
// Its sizes are set against `presets.firstPerson`.

import { Group } from 'three';
import { palette } from '../../kit/palette.js';
import { createRides } from './rides.js';
import { block, pillar, ramp, stairs } from '../../kit/shapes.js';
import { sign } from '../../kit/sign.js';

/** @import { Mesh } from 'three' */
/** @import { Span } from '../../kit/shapes.js' */

/** @typedef {{pieces: Mesh[], signs: Mesh[]}} Station */

/** @type {Span} */
const BELOW_GROUND = [-4, 0];

/** @returns {Station} */
function island() {
  const pieces = [
    block(palette.floor, { x: [-23, 19], y: BELOW_GROUND, z: [-4, 21] }),
    block(palette.floor, { x: [-23, 7], y: BELOW_GROUND, z: [-34, -4] }),
    pillar(palette.structure, { x: 7, z: 5, radius: 0.7, height: 4 }),
  ];
  return { pieces, signs: [] };
}

/**
 * Ramps and stairs, side by side up to one terrace.
 * @returns {Station}
 */
function climbs() {
  const height = 3;
  const topZ = -3;
  /** @type {(lane: number) => {x: Span, topZ: number, height: number}} */
  const lane = (index) => ({ x: [-22 + 3 * index, -19.5 + 3 * index], topZ, height });
  const lanes = {
    '15°': ramp(palette.walk, { ...lane(0), degrees: 15 }),
    '30°': ramp(palette.walk, { ...lane(1), degrees: 30 }),
    '45°': ramp(palette.walk, { ...lane(2), degrees: 45 }),
    '55°: too steep': ramp(palette.blocked, { ...lane(3), degrees: 55 }),
    '15 cm steps': stairs(palette.walk, { ...lane(4), rise: 0.15, tread: 0.3 }),
    '30 cm steps': stairs(palette.walk, { ...lane(5), rise: 0.3, tread: 0.45 }),
  };

  const terrace = block(palette.structure, { x: [-22, -4.5], y: [0, height], z: [-7, topZ] });
  const wall = block(palette.structure, { x: [-22, -4.5], y: [0, 6], z: [-7.5, -7] });
  return {
    pieces: [terrace, wall, ...Object.values(lanes)],
    signs: Object.keys(lanes).map((text, i) => sign(text, { x: -20.75 + 3 * i, y: 5.3, z: -7 })),
  };
}

/**
 * A slide gains speed above 14 degrees. This one runs out under the beam.
 * @returns {Station}
 */
function slideHill() {
  const top = { topZ: -29, height: 9 };
  return {
    pieces: [
      ramp(palette.jump, { ...top, x: [-3, 3], degrees: 22 }),
      stairs(palette.walk, { ...top, x: [3, 6], rise: 0.2, tread: 0.5 }),
      block(palette.structure, { x: [-3, 6], y: [0, 9], z: [-33, -29] }),
      block(palette.structure, { x: [-3, 6], y: [0, 13], z: [-33.5, -33] }),
    ],
    signs: [sign('Sprint down, then C to slide', { x: 1.5, y: 12.2, z: -33, height: 0.9 })],
  };
}

/** @returns {Station} */
function beam() {
  return {
    pieces: [
      block(palette.jump, { x: [-2.5, 2.5], y: [1.2, 1.9], z: [2, 3] }),
      block(palette.structure, { x: [-3, -2.5], y: [0, 2.1], z: [1.9, 3.1] }),
      block(palette.structure, { x: [2.5, 3], y: [0, 2.1], z: [1.9, 3.1] }),
    ],
    signs: [sign('Crouch or slide under', { x: 0, y: 1.55, z: 3, height: 0.4 })],
  };
}

/**
 * A jump clears 1.2 m, and tucking the legs adds 0.8 m.
 * @returns {Station}
 */
function ledges() {
  const rows = [
    { text: '0.3 m: walk', height: 0.3, z: 9, color: palette.walk },
    { text: '1.1 m: jump', height: 1.1, z: 4, color: palette.jump },
    { text: '1.8 m: jump, then C', height: 1.8, z: -1, color: palette.jump },
  ];
  const wall = block(palette.structure, { x: [18, 18.5], y: [0, 4.5], z: [-2, 14] });
  return {
    pieces: [
      wall,
      ...rows.map(({ height, z, color }) =>
        block(color, { x: [15, 18], y: [0, height], z: [z, z + 4] }),
      ),
    ],
    signs: rows.map(({ text, z }) => sign(text, { x: 18, y: 3.8, z: z + 2, yaw: -Math.PI / 2 })),
  };
}

/**
 * A jump carries about 3.4 m from a walk and 5.5 m from a sprint.
 * @returns {Station}
 */
function gaps() {
  const rows = [
    { text: '2 m', z: -6 },
    { text: '3 m', z: -14 },
    { text: '5 m: sprint', z: -24 },
  ];
  return {
    pieces: rows.flatMap(({ z }) => [
      block(palette.jump, { x: [10, 15], y: BELOW_GROUND, z: [z - 5, z] }),
      block(palette.structure, { x: [14.4, 14.6], y: [0, 1.75], z: [z - 0.6, z - 0.4] }),
    ]),
    signs: rows.map(({ text, z }) => sign(text, { x: 14.5, y: 2, z: z - 0.4 })),
  };
}

/** Bodies collide with `solid`, and with the `movers` that `animate` poses; `signs` are only drawn. */
export function createCourse() {
  const rides = createRides();
  const stations = [island(), climbs(), slideHill(), beam(), ledges(), gaps(), rides];
  return {
    movers: rides.movers,
    animate: rides.animate,
    solid: new Group().add(...stations.flatMap(({ pieces }) => pieces)),
    signs: new Group().add(...stations.flatMap(({ signs }) => signs)),
    spawn: { feet: { x: 0, y: 0, z: 14 }, yaw: 0 },
    respawnBelow: -15,
  };
}
