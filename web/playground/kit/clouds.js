// A sea of cloud below a scene and a few clouds above it, unlit.

import {
  CircleGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  InstancedMesh,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  SphereGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { FOUNDATION } from './architecture.js';
import { palette } from './palette.js';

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

const FLATNESS = 0.65;

/**
 * From 0 to 1, scattered, and the same at every visit.
 * @param {number} index
 */
const scatter = (index) => MathUtils.seededRandom(index);

export function createClouds() {
  const sea = new Mesh(
    new CircleGeometry(SEA_RADIUS, 24).rotateX(-Math.PI / 2).translate(0, SEA_LEVEL, 0),
    new MeshBasicMaterial({ color: palette.depths }),
  );
  const low = heaps(palette.depths, 100, (i) => {
    const distance = 30 + 2.3 * i;
    const size = (5 + 0.06 * distance) * (0.7 + 0.6 * scatter(i));
    return { distance, y: SEA_LEVEL, size, turn: i };
  });
  const high = heaps(palette.horizon, 16, (i) => {
    return { distance: 290, y: 45 + 85 * scatter(i + 50), size: 11 + 11 * scatter(i), turn: 0 };
  });
  // They are seen from below, and against a sky that has no fog.
  high.material.setValues({ side: DoubleSide, fog: false });
  return [sea, low, high];
}

/**
 * @param {string} baseColor
 * @param {number} count
 * @param {(index: number) => {distance: number, y: number, size: number, turn: number}} place
 */
function heaps(baseColor, count, place) {
  const material = new MeshBasicMaterial({ vertexColors: true });
  const mesh = new InstancedMesh(heap(baseColor), material, count);
  for (let i = 0; i < count; i++) {
    const { distance, y, size, turn } = place(i);
    const pose = new Object3D()
      .rotateY(i * GOLDEN_ANGLE)
      .translateZ(distance)
      .translateY(y)
      .rotateY(turn);
    pose.scale.set(size, FLATNESS * size, size);
    pose.updateMatrix();
    mesh.setMatrixAt(i, pose.matrix);
  }
  return mesh;
}

/** @param {string} baseColor It pales to white toward the top. */
export function heap(baseColor) {
  const domes = HEAP.map(([x, z, radius]) =>
    new SphereGeometry(radius, 12, radius > 0.5 ? 4 : 2, 0, 2 * Math.PI, 0, Math.PI / 2).translate(
      x,
      0,
      z,
    ),
  );
  const geometry = mergeGeometries(domes);
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, i) =>
    new Color(baseColor).lerp(new Color('white'), Math.min(1.25 * position.getY(i), 1)).toArray(),
  );
  return geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
}
