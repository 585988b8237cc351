// Trees, shrubs, flags, bunting and painted discs.

import { Group, Vector3 } from 'three';
import { extrusion, revolution } from './faces.js';
import { palette } from './palette.js';
import { piece } from './piece.js';
import { ghost, pillar, placed } from './shapes.js';

/** @import { Vec3 } from 'surefoot' */
/** @import { Vertex } from './piece.js' */

/** Radius and height, as shares of the plant's height. */
const CYPRESS = [
  [0, 0.14],
  [0.1, 0.17],
  [0.15, 0.32],
  [0.12, 0.6],
  [0, 1],
];
const SHRUB = [
  [0.45, 0],
  [0.62, 0.35],
  [0.55, 0.7],
  [0.3, 0.93],
  [0, 1],
];

const CLOTH = new Vector3(0, 0, 0.02);
const BUNTING_COLORS = [palette.jump, palette.paper, palette.walk, palette.blocked];

/**
 * Without the grid and the trim, which are for things that are built.
 * @param {string} color
 * @param {Vertex[]} vertices
 */
export function plain(color, vertices) {
  return piece(
    color,
    vertices.map((vertex) => ({ ...vertex, metres: [0.5, 0.5], edges: [] })),
  );
}

/**
 * @param {number[][]} profile
 * @param {number} height
 */
function leaves(profile, height) {
  const scaled = profile.map((point) => point.map((share) => share * height));
  return plain(palette.foliage, revolution(scaled, 9));
}

/** @param {Vec3 & {height: number}} options */
export function tree({ height, ...place }) {
  const trunk = pillar(palette.wood, { y: -0.3, radius: 0.16, height: 0.3 * height, sides: 8 });
  return placed(place, trunk, leaves(CYPRESS, height));
}

/** @param {Vec3 & {height: number}} options */
export function shrub({ height, ...place }) {
  return placed(place, leaves(SHRUB, height));
}

/**
 * @param {string} color
 * @param {number[][]} outline Points are `[x, y]`.
 */
function cloth(color, outline) {
  const corners = outline.map(([x, y]) => new Vector3(x, y, 0));
  return ghost(plain(color, extrusion(corners, CLOTH)));
}

/**
 * A round patch of colour on a floor.
 * @param {string} color
 * @param {{x?: number, y?: number, radius: number}} options
 */
export function disc(color, { radius, ...place }) {
  const profile = [
    [radius, 0.01],
    [0, 0.01],
  ];
  return ghost(placed(place, plain(color, revolution(profile, 32))));
}

/** @param {Vec3} place Of the pole's foot. */
export function flag(place) {
  const pole = pillar(palette.paper, { radius: 0.06, height: 3.4, sides: 6 });
  const pennant = cloth(palette.jump, [
    [0, 2.3],
    [0.9, 2.35],
    [2, 2.6],
    [0.9, 3],
    [0, 3.3],
  ]);
  return placed({ ...place, yaw: 0.3 }, pole, pennant);
}

/**
 * A sagging string of pennants along x, with its ends at the height of the origin.
 * @param {number} width
 */
export function bunting(width) {
  const count = Math.round(width / 0.6);
  /** @param {number} index */
  function knot(index) {
    const fromMiddle = index / count - 0.5;
    return [width * fromMiddle, 0.4 * width * (fromMiddle ** 2 - 0.25)];
  }
  const pennants = Array.from({ length: count }, (_, i) => {
    const [x, y] = knot(i + 0.5);
    return cloth(BUNTING_COLORS[i % BUNTING_COLORS.length], [knot(i), knot(i + 1), [x, y - 0.6]]);
  });
  return new Group().add(...pennants);
}
