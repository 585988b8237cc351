// A sea of cloud below the gym and a few clouds above it, unlit.

import {
  CircleGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { palette } from '../../kit/palette.js';
import { FOUNDATION } from './architecture.js';

/** @import { BufferGeometry } from 'three' */

/** Metres. */
export const SEA_LEVEL = FOUNDATION + 2;
const SEA_RADIUS = 380;

/** Radians. Things turned by it one after another spread evenly, with no pattern to see. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A heap's domes: each one's place along and across it, and its radius, in the heap's sizes. */
const HEAP = [
  [0, 0, 1],
  [-0.95, 0.2, 0.68],
  [0.9, -0.1, 0.78],
  [1.65, 0.15, 0.45],
  [-1.6, 0, 0.38],
];

/**
 * From 0 to 1, scattered, and the same at every visit.
 * @param {number} index
 */
const scatter = (index) => MathUtils.seededRandom(index);

export function createClouds() {
  const sea = new CircleGeometry(SEA_RADIUS, 24).rotateX(-Math.PI / 2);
  const swell = Array.from({ length: 110 }, (_, i) => {
    const distance = 30 + 2.2 * i;
    return heap((5 + 0.06 * distance) * (0.7 + 0.6 * scatter(i)), palette.depths)
      .rotateY(i)
      .translate(0, 0, distance)
      .rotateY(i * GOLDEN_ANGLE);
  });
  const low = mergeGeometries([shade(sea, palette.depths, Infinity), ...swell]);

  const high = Array.from({ length: 16 }, (_, i) =>
    heap(11 + 11 * scatter(i), palette.horizon)
      .translate(0, 45 + 85 * scatter(i + 50), 290)
      .rotateY(i * GOLDEN_ANGLE),
  );
  return [
    new Mesh(low.translate(0, SEA_LEVEL, 0), new MeshBasicMaterial({ vertexColors: true })),
    new Mesh(
      mergeGeometries(high),
      new MeshBasicMaterial({ vertexColors: true, fog: false, side: DoubleSide }),
    ),
  ];
}

/**
 * @param {number} size Metres.
 * @param {string} baseColor
 */
function heap(size, baseColor) {
  const height = 0.65 * size;
  const domes = HEAP.map(([x, z, radius]) =>
    new SphereGeometry(radius, 12, 4, 0, 2 * Math.PI, 0, Math.PI / 2).translate(x, 0, z),
  );
  return shade(mergeGeometries(domes).scale(size, height, size), baseColor, 0.8 * height);
}

/**
 * @param {BufferGeometry} geometry
 * @param {string} baseColor
 * @param {number} whiteHeight Metres above the base.
 */
function shade(geometry, baseColor, whiteHeight) {
  const { position } = geometry.attributes;
  const [base, white, color] = [new Color(baseColor), new Color('white'), new Color()];
  const colors = new Float32BufferAttribute(3 * position.count, 3);
  for (let i = 0; i < position.count; i++) {
    color.lerpColors(base, white, Math.min(position.getY(i) / whiteHeight, 1));
    color.toArray(colors.array, 3 * i);
  }
  return geometry.setAttribute('color', colors);
}
