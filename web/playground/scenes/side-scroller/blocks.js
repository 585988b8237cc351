// What each kind of block looks like.

import { MathUtils } from 'three';
import { palette } from '../../kit/palette.js';
import { arcade, around, block, pillar, placed, prism } from '../../kit/shapes.js';

/** @import { Object3D } from 'three' */
/** @import { Span } from '../../kit/shapes.js' */
/** @import { Block } from './course.js' */

/** @type {Span} Metres. Ground reaches far enough back to hold signs and trees. */
export const GROUND_Z = [-5, 1.8];
/** @type {Span} */
export const PROP_Z = [-1.3, 1.3];

const ICE = '#9fe3f5';
const CAP = 0.5;
const BAY_PITCH = 5;
// prettier-ignore
const CHEVRON = [[0.4, 0], [-0.1, 0.55], [-0.45, 0.55], [0.05, 0], [-0.45, -0.55], [-0.1, -0.55]];

/** @type {(span: Span, by: number) => Span} */
const inset = ([from, to], by) => [from + by, to - by];

/**
 * An arrowhead that hangs just behind the plane of play.
 * @param {string} color
 * @param {{x: number, y: number}} place
 * @param {number} angle Radians, anticlockwise from +X.
 */
export function chevron(color, { x, y }, angle) {
  const shape = placed({ yaw: Math.PI / 2 }, prism(color, { x: [0, 0.05], outline: CHEVRON }));
  return placed({ x, y, z: -1 }, shape).rotateZ(angle);
}

/** @param {Pick<Block, 'x' | 'y'>} spans */
function tower({ x, y: [base, top] }) {
  const [back, front] = inset(GROUND_Z, 0.15);
  /** @type {Span} */
  const y = [base, top - CAP];
  const bays = Math.round((x[1] - x[0]) / BAY_PITCH);
  const recess = { width: (0.6 * (x[1] - x[0])) / bays, height: top - base - 2 };
  return [
    block(palette.floor, { x, y: [top - CAP, top], z: GROUND_Z }),
    block(palette.recess, { x, y, z: [back, front - 0.5] }),
    arcade(palette.structure, { x, y, z: [front - 0.5, front], through: 'z', bays, ...recess }),
  ];
}

/** @param {Pick<Block, 'x' | 'y'>} spans */
function island({ x, y: [base, top] }) {
  const count = Math.round((x[1] - x[0]) / 2.2);
  /** Crags hang behind the plane of play, as nothing there is solid. */
  const crags = Array.from({ length: count }, (_, i) => {
    const share = (i + 0.5) / count;
    const height =
      (1 + 3 * Math.sin(Math.PI * share)) * (0.6 + 0.6 * MathUtils.seededRandom(x[0] + i));
    const place = { x: MathUtils.lerp(...inset(x, 0.9), share), y: base - height, z: -2.4 };
    return pillar(palette.paving, { ...place, radius: 0.2, topRadius: 1.8, height, sides: 6 });
  });
  return [
    block(palette.grass, { x, y: [top - CAP, top], z: GROUND_Z }),
    block(palette.paving, { x, y: [base, top - CAP], z: inset(GROUND_Z, 0.15) }),
    ...crags,
  ];
}

/** @param {Block} spans */
function wall({ x, y: [base, top] }) {
  return [
    block(palette.plaster, { x, y: [base, top - CAP], z: [GROUND_Z[0], PROP_Z[1]] }),
    block(palette.structure, { x, y: [top - CAP, top], z: [GROUND_Z[0], PROP_Z[1] + 0.15] }),
  ];
}

/** @param {Block} spans */
function shelf({ x, y }) {
  const count = Math.round((x[1] - x[0]) / 0.8);
  const pitch = (x[1] - x[0]) / count;
  const planks = Array.from({ length: count }, (_, i) =>
    block(palette.wood, {
      x: around(x[0] + pitch * (i + 0.5), 0.8 * pitch),
      y,
      z: [-2.8, PROP_Z[1]],
    }),
  );
  return [...planks, block(palette.wood, { x, y: [y[0] - 0.2, y[0]], z: [-2.8, -2.5] })];
}

/** @param {Block} spans */
function trampoline({ x, y }) {
  return [
    block(palette.ink, { x: inset(x, 0.2), y: [y[0], y[0] + 0.1], z: inset(PROP_Z, 0.2) }),
    block(palette.blocked, { x, y: [y[0] + 0.1, y[1]], z: PROP_Z }),
    ...[1.2, 2].map((rise) =>
      chevron(palette.blocked, { x: (x[0] + x[1]) / 2, y: y[1] + rise }, Math.PI / 2),
    ),
  ];
}

/** @type {Record<Block['kind'], (block: Block) => Object3D[]>} */
export const LOOKS = {
  tower,
  island,
  wall,
  shelf,
  trampoline,
  crate: ({ x, y }) => [block(palette.wood, { x, y, z: PROP_Z })],
  ice: ({ x, y }) => [block(ICE, { x, y, z: inset(GROUND_Z, -0.1) })],
  belt: ({ x, y }) => [block(palette.ink, { x, y, z: PROP_Z })],
};
