// What lies far behind the course and slides past more slowly: towers, islands and clouds.

import {
  DoubleSide,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
} from 'three';
import { addMist } from '../../kit/backdrop.js';
import { heap, SEA_LEVEL } from '../../kit/clouds.js';
import { tree } from '../../kit/ornaments.js';
import { palette } from '../../kit/palette.js';
import { mergePieces } from '../../kit/piece.js';
import { around, pillar, placed } from '../../kit/shapes.js';
import { LOOKS } from './blocks.js';
import { BASE, ISLAND_DEPTH } from './course.js';

/** Metres. The course, and all that a wide screen sees beyond its ends. */
const [LEFT, RIGHT] = [-140, 440];
const LANDMARK_COUNT = 24;
const CLOUD_COUNT = 130;

/** @type {(from: number, to: number, seed: number) => number} The same at every visit. */
const between = (from, to, seed) => MathUtils.lerp(from, to, MathUtils.seededRandom(seed));

/** About the height of the course at `x`. @param {number} x */
const skylineAt = (x) => 34 * MathUtils.smoothstep(x, 50, 220);

export function createBackdrop() {
  const landmarks = mergePieces(
    new Group().add(...Array.from({ length: LANDMARK_COUNT }, (_, i) => landmark(i))),
  );
  landmarks.castShadow = landmarks.receiveShadow = false;
  addMist(landmarks.material);
  const sea = new Mesh(
    new PlaneGeometry(2000, 1000).rotateX(-Math.PI / 2).translate(0, SEA_LEVEL, 0),
    new MeshBasicMaterial({ color: palette.depths }),
  );
  return new Group().add(landmarks, sea, createClouds());
}

/** @param {number} index */
function landmark(index) {
  const x = MathUtils.lerp(LEFT, RIGHT, index / LANDMARK_COUNT);
  const z = index % 2 === 0 ? between(-95, -70, index) : between(-170, -130, index);
  const top = skylineAt(x) + between(-14, 6, index + 100) - 0.04 * z;
  const span = around(0, between(9, 15, index + 200));
  const floats = x > 150;
  const ground = floats
    ? LOOKS.island({ kind: 'island', x: span, y: [top - ISLAND_DEPTH, top] })
    : LOOKS.tower({ kind: 'tower', x: span, y: [BASE, top] });
  const turret = () => [
    pillar(palette.plaster, { y: top, z: -2, radius: 2.2, height: 7, sides: 12 }),
    pillar(palette.jump, { y: top + 7, z: -2, radius: 2.8, topRadius: 0, height: 5, sides: 12 }),
  ];
  const grove = () =>
    [-3, 0, 2.5].map((x, i) => tree({ x, y: top, z: -i, height: 6 + 2 * (i % 2) }));
  return placed({ x, z, yaw: 0.4 }, ...ground, ...(index % 3 === 0 ? turret() : grove()));
}

function createClouds() {
  const material = new MeshBasicMaterial({ vertexColors: true, side: DoubleSide, fog: false });
  const clouds = new InstancedMesh(heap(palette.depths), material, CLOUD_COUNT);
  for (let i = 0; i < CLOUD_COUNT; i++) {
    const x = MathUtils.lerp(LEFT, RIGHT, i / CLOUD_COUNT);
    const z = between(-220, -30, i);
    const size = between(0.6, 1.2, i + 300) * (4 - 0.04 * z);
    const isAloft = i % 3 === 0;
    const y = isAloft ? skylineAt(x) - 8 - z * between(-0.1, 0.22, i + 600) : SEA_LEVEL;
    const scale = isAloft ? 0.7 * size : 1.4 * size;
    clouds.setMatrixAt(i, new Matrix4().makeScale(scale, 0.65 * scale, scale).setPosition(x, y, z));
  }
  return clouds;
}
