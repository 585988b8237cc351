// The pieces that a level is built from. Metres and degrees; ramps and stairs rise toward -Z.

import { Group, MathUtils, Vector3 } from 'three';
import { extrusion, revolution } from './faces.js';
import { piece } from './piece.js';

/** @import { Object3D } from 'three' */

/** @typedef {[from: number, to: number]} Span */

const ARCH_FACETS = 10;

/**
 * A span about a centre.
 * @type {(centre: number, width: number) => Span}
 */
export const around = (centre, width) => [centre - width / 2, centre + width / 2];

/**
 * Turns things that were built about the origin, and puts them somewhere. Their grid goes with them.
 * @param {{x?: number, y?: number, z?: number, yaw?: number, tilt?: number}} place Turns in radians.
 * @param {Object3D[]} parts
 */
export function placed({ x = 0, y = 0, z = 0, yaw = 0, tilt = 0 }, ...parts) {
  const group = new Group().add(...parts);
  group.position.set(x, y, z);
  group.rotation.set(tilt, yaw, 0, 'YXZ');
  return group;
}

/**
 * @param {string} marks As they would be typed in Blender, such as `trampoline 6`.
 * @param {Object3D} object
 */
export function marked(marks, object) {
  object.userData.surefoot = marks;
  return object;
}

/**
 * Marks something as only drawn: bodies pass through it.
 * @param {Object3D} object
 */
export const ghost = (object) => marked('ignore', object);

/**
 * An outline seen from above, given height.
 * @param {string} color
 * @param {{y: Span, outline: number[][]}} options Points are `[x, z]`.
 */
export function slab(color, { y, outline }) {
  const corners = outline.map(([x, z]) => new Vector3(x, y[0], z));
  return piece(color, extrusion(corners, new Vector3(0, y[1] - y[0], 0)));
}

/**
 * An outline seen from the side, given width.
 * @param {string} color
 * @param {{x: Span, outline: number[][]}} options Points are `[z, y]`.
 */
export function prism(color, { x, outline }) {
  const corners = outline.map(([z, y]) => new Vector3(x[0], y, z));
  return piece(color, extrusion(corners, new Vector3(x[1] - x[0], 0, 0)));
}

/**
 * @param {string} color
 * @param {{x: Span, y: Span, z: Span}} spans
 */
export function block(color, { x, y, z }) {
  const outline = [
    [x[0], z[0]],
    [x[1], z[0]],
    [x[1], z[1]],
    [x[0], z[1]],
  ];
  return slab(color, { y, outline });
}

/**
 * A cylinder that stands on `y`; with a `topRadius` of 0, a cone.
 * @param {string} color
 * @param {{x?: number, y?: number, z?: number, radius: number, height: number, topRadius?: number,
 *   sides?: number}} options
 */
export function pillar(color, options) {
  const { x = 0, y = 0, z = 0, radius, height, topRadius = radius, sides = 48 } = options;
  const profile = [
    [0, 0],
    [radius, 0],
    [topRadius, height],
  ];
  if (topRadius > 0) profile.push([0, height]);
  const mesh = piece(color, revolution(profile, sides));
  mesh.geometry.translate(x, y, z);
  return mesh;
}

/**
 * @param {number} height
 * @param {number} degrees
 */
export function rampLength(height, degrees) {
  return height / Math.tan(MathUtils.degToRad(degrees));
}

/**
 * @param {string} color
 * @param {{x: Span, topZ: number, height: number, degrees: number}} options
 */
export function ramp(color, { x, topZ, height, degrees }) {
  const outline = [
    [topZ, 0],
    [topZ, height],
    [topZ + rampLength(height, degrees), 0],
  ];
  return prism(color, { x, outline });
}

/**
 * @param {string} color
 * @param {{x: Span, topZ: number, height: number, rise: number, tread: number}} options
 */
export function stairs(color, { x, topZ, height, rise, tread }) {
  const steps = Array.from({ length: Math.round(height / rise) }, (_, i) => [
    [topZ + (i + 1) * tread, height - i * rise],
    [topZ + (i + 1) * tread, height - (i + 1) * rise],
  ]);
  return prism(color, { x, outline: [[topZ, 0], [topZ, height], ...steps.flat()] });
}

/**
 * The points that cut a round-headed opening into the bottom of a prism's outline, from +Z to -Z.
 * @param {{z: Span, y: Span}} opening
 */
export function archway({ z, y }) {
  const radius = (z[1] - z[0]) / 2;
  const head = Array.from({ length: ARCH_FACETS + 1 }, (_, i) => {
    const angle = (Math.PI * i) / ARCH_FACETS;
    return [z[0] + radius * (1 + Math.cos(angle)), y[1] - radius * (1 - Math.sin(angle))];
  });
  return [[z[1], y[0]], ...head, [z[0], y[0]]];
}

/**
 * A wall with a row of equal openings, which lead along `through`.
 * @param {string} color
 * @param {{x: Span, y: Span, z: Span, through: 'x' | 'z', bays?: number, width: number,
 *   height: number}} options `width` and `height` are an opening's.
 */
export function arcade(color, { x, y, z, through, bays = 1, width, height }) {
  const [from, to] = through === 'x' ? z : x;
  const openings = Array.from({ length: bays }, (_, i) => {
    const centre = to - ((i + 0.5) * (to - from)) / bays;
    return archway({ z: around(centre, width), y: [y[0], y[0] + height] });
  });
  const outline = [[from, y[0]], [from, y[1]], [to, y[1]], [to, y[0]], ...openings.flat()];
  if (through === 'x') return prism(color, { x, outline });
  return placed({ yaw: Math.PI / 2 }, prism(color, { x: [-z[1], -z[0]], outline }));
}
