// The tower, and the long hill that runs from it down into the tunnel.

import { archedWall, deck, FOUNDATION, SOUTH } from '../../../kit/architecture.js';
import { flag } from '../../../kit/ornaments.js';
import { palette } from '../../../kit/palette.js';
import { archway, around, pillar, prism, rampLength } from '../../../kit/shapes.js';
import { sign, signpost } from '../../../kit/sign.js';
import { SUMMIT } from '../storeys.js';

/** In `firstPerson` a slide gains speed above 14 degrees. */
const DEGREES = 22;
const TOP_Z = -44;
const FOOT_Z = TOP_Z + rampLength(SUMMIT, DEGREES);

/** A wall on arches that holds one side of the hill, and keeps a slide from leaving it. */
function viaduct(/** @type {number} */ x) {
  const kerb = 0.6;
  const arches = [
    { z: around(-20, 6), top: -1 },
    { z: around(-28.5, 7), top: 2.5 },
    { z: around(-38, 8), top: 6 },
  ].flatMap(({ z, top }) => archway({ z, y: [FOUNDATION, top] }));
  const outline = [
    [TOP_Z, FOUNDATION],
    [TOP_Z, SUMMIT + kerb],
    [FOOT_Z, kerb],
    [FOOT_Z, FOUNDATION],
    ...arches,
  ];
  return prism(palette.plaster, { x: around(x, 0.8), outline });
}

function belfry() {
  const eaves = SUMMIT + 13;
  return [
    archedWall({
      x: [-5, 5],
      y: [SUMMIT, eaves],
      z: [-56, -51],
      through: 'z',
      width: 5,
      height: 8.5,
    }),
    archedWall({
      x: [-2, 2],
      y: [eaves, eaves + 5],
      z: [-55.5, -51.5],
      through: 'z',
      width: 2,
      height: 4,
    }),
    pillar(palette.jump, { y: eaves + 5.3, z: -53.5, radius: 2.1, topRadius: 0, height: 5 }),
    ...[-4.5, 4.5].map((x) => flag({ x, y: eaves, z: -51.5 })),
    sign('surefoot', { y: SUMMIT + 10.7, z: -51, height: 2.7 }),
  ];
}

/** @returns {import('../level.js').Part} */
export function slide() {
  const bed = [
    [TOP_Z, SUMMIT - 1],
    [TOP_Z, SUMMIT],
    [FOOT_Z, 0],
    [FOOT_Z, -1],
  ];
  return {
    stations: [{ name: 'Slide hill', feet: { x: 0, y: SUMMIT, z: TOP_Z - 1 }, yaw: SOUTH }],
    pieces: [
      deck({ x: [-6, 6], z: [-57, TOP_Z], top: SUMMIT }),
      prism(palette.jump, { x: [-3, 3], outline: bed }),
      viaduct(-3.4),
      viaduct(3.4),
      ...belfry(),
      signpost(`Slide hill ${DEGREES}°`, { x: -3.4, y: SUMMIT - 1.9, z: TOP_Z + 6, yaw: SOUTH }),
    ],
  };
}
