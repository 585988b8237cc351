// What grows and lies about: trees, shrubs, boulders and flowers, and the flags that mark the path.

import { MathUtils, Vector3 } from 'three';
import { polygon, revolution } from '../../kit/faces.js';
import { flag, plain, shrub, tree } from '../../kit/ornaments.js';
import { palette } from '../../kit/palette.js';
import { ghost, placed } from '../../kit/shapes.js';
import { ROCK } from './ground.js';
import { curveThrough, heightAt, isOpenGround, nearestPath, noise, onGround } from './land.js';
import { PATH } from './map.js';

/** @import { Object3D } from 'three' */
/** @import { Vec3 } from 'surefoot' */

/** Metres. */
const SPOT_PITCH = 2.6;
const [WEST_EDGE, NORTH_EDGE, COLUMNS, ROWS] = [-46, -52, 28, 44];
/** Metres from a path's middle: nothing grows nearer, and nothing tall. */
const [FLOWER_CLEARANCE, TREE_CLEARANCE] = [2, 4.5];
/** Shares of the path's length. */
const FLAGS = [0.21, 0.27, 0.325, 0.48, 0.54, 0.595, 0.74, 0.8, 0.915];

/** Radius and height. */
const BOULDER = [
  [0.8, -0.5],
  [1, 0.25],
  [0.6, 0.8],
  [0, 0.9],
];
const PETALS = [palette.paper, palette.jump, palette.paper, palette.beacon];

/** @type {(place: Vec3, size: number) => Object3D} */
function boulder(place, size) {
  const corners = revolution(BOULDER, 5).map(({ position }) =>
    position.clone().multiplyScalar(size),
  );
  const facets = corners.flatMap((_, i) => (i % 3 ? [] : polygon(corners.slice(i, i + 3))));
  return placed({ ...place, yaw: 40 * size, tilt: 0.2 }, plain(ROCK, facets));
}

/** @type {(place: Vec3, color: string) => Object3D} */
function flowers({ x, z }, color) {
  const bloom = [
    [0, 0],
    [0.09, 0.16],
    [0, 0.2],
  ];
  const blooms = [0, 1, 2].flatMap((i) => {
    const at = new Vector3().copy(onGround(x + 0.4 * Math.sin(x + 2 * i), z + 0.3 * i - 0.3));
    return revolution(bloom, 3).map((vertex) => ({
      ...vertex,
      position: at.clone().add(vertex.position),
    }));
  });
  return ghost(plain(color, blooms));
}

/** @param {number} index */
function growthAt(index) {
  const [across, down, luck, size] = [0, 1, 2, 3].map((i) => MathUtils.seededRandom(4 * index + i));
  const x = WEST_EDGE + SPOT_PITCH * ((index % COLUMNS) + across);
  const z = NORTH_EDGE + SPOT_PITCH * (Math.floor(index / COLUMNS) + down);
  const { distance } = nearestPath(x, z);
  if (luck > 0.5 || distance < FLOWER_CLEARANCE || !isOpenGround(x, z)) return [];

  const place = { x, y: heightAt(x, z) - 0.1, z };
  const isGrove = noise(x, z, 13) > 0.08;
  if (distance > TREE_CLEARANCE) {
    if (isGrove && luck < 0.27) return tree({ ...place, height: 4.5 + 3.5 * size });
    if (luck < 0.07) return boulder(place, 0.6 + size);
  }
  if (luck > 0.42) return ghost(shrub({ ...place, height: 0.6 + 0.6 * size }));
  return luck > 0.2 ? flowers(place, PETALS[index % PETALS.length]) : [];
}

/** @returns {import('./level.js').Part} */
export function wilds() {
  const path = curveThrough(PATH);
  const flags = FLAGS.map((share) => {
    const [at, ahead] = [path.getPointAt(share), path.getTangentAt(share)];
    return ghost(flag(onGround(at.x + 2.1 * ahead.z, at.z - 2.1 * ahead.x)));
  });
  const growth = Array.from({ length: COLUMNS * ROWS }, (_, i) => growthAt(i)).flat();
  return { pieces: [...flags, ...growth] };
}
