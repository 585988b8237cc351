// Decks, walls and paint, made from plain shapes.

import { Group } from 'three';
import { palette } from './palette.js';
import { arcade, block, ghost } from './shapes.js';

/** @import { Span } from './shapes.js' */

/** Metres: where towers start, under the sea of cloud. */
export const FOUNDATION = -26;

/** Yaws. A sign with one of these is read by a player with the same. */
export const [NORTH, WEST, SOUTH, EAST] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

/** Metres. */
const DECK_THICKNESS = 0.6;
const DECK_OVERHANG = 0.15;
const RECESS_DEPTH = 0.4;
const RECESS_PITCH = 7;
const PAINT_THICKNESS = 0.01;

/** @type {(span: Span, by: number) => Span} */
export const widen = ([from, to], by) => [from - by, to + by];

/**
 * The pieces of a block, less a hole that goes through it from top to bottom.
 * @param {string} color
 * @param {{x: Span, y: Span, z: Span}} spans
 * @param {{x: Span, z: Span}} [hole]
 */
export function frame(color, { x, y, z }, hole) {
  if (!hole) return [block(color, { x, y, z })];
  return [
    block(color, { x, y, z: [z[0], hole.z[0]] }),
    block(color, { x, y, z: [hole.z[1], z[1]] }),
    block(color, { x: [x[0], hole.x[0]], y, z: hole.z }),
    block(color, { x: [hole.x[1], x[1]], y, z: hole.z }),
  ];
}

/**
 * A floor on a tower that rises from the clouds.
 * @param {{x: Span, z: Span, top: number, color?: string, hole?: {x: Span, z: Span}}} options
 */
export function deck({ x, z, top, color = palette.floor, hole }) {
  const underside = top - DECK_THICKNESS;
  /** @type {Span} */
  const y = [FOUNDATION, underside];
  const [outerX, outerZ] = [widen(x, -DECK_OVERHANG), widen(z, -DECK_OVERHANG)];
  const [coreX, coreZ] = [widen(outerX, -RECESS_DEPTH), widen(outerZ, -RECESS_DEPTH)];

  /** @type {(through: 'x' | 'z', x: Span, z: Span) => import('three').Object3D} */
  function facade(through, x, z) {
    const [from, to] = through === 'x' ? z : x;
    const bays = Math.ceil((to - from) / RECESS_PITCH);
    const recess = { width: (0.68 * (to - from)) / bays, height: underside - FOUNDATION - 1 };
    return arcade(palette.structure, { x, y, z, through, bays, ...recess });
  }

  return new Group().add(
    ...frame(color, { x, y: [underside, top], z }, hole),
    ...frame(palette.recess, { x: coreX, y, z: coreZ }, hole),
    facade('x', [outerX[0], coreX[0]], coreZ),
    facade('x', [coreX[1], outerX[1]], coreZ),
    facade('z', outerX, [outerZ[0], coreZ[0]]),
    facade('z', outerX, [coreZ[1], outerZ[1]]),
  );
}

/**
 * The course that finishes the top of a wall.
 * @param {{x: Span, y: Span, z: Span}} wall
 */
function coping({ x, y, z }) {
  return block(palette.structure, { x: widen(x, 0.15), y: [y[1], y[1] + 0.3], z: widen(z, 0.15) });
}

/** @param {{x: Span, y: Span, z: Span}} spans */
export function wall(spans) {
  return new Group().add(block(palette.plaster, spans), coping(spans));
}

/** @param {Parameters<typeof arcade>[1]} options */
export function archedWall(options) {
  return new Group().add(arcade(palette.plaster, options), coping(options));
}

/**
 * A patch of colour on a floor.
 * @param {string} color
 * @param {{x: Span, z: Span, y?: number}} options
 */
export function paint(color, { x, z, y = 0 }) {
  return ghost(block(color, { x, y: [y, y + PAINT_THICKNESS], z }));
}
