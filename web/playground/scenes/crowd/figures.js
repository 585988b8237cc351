// Draws a whole crowd in one call.

import {
  BufferAttribute,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  MeshLambertMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { palette } from '../../kit/palette.js';
import { FIGURE } from './crowd.js';

const COLORS = [
  palette.walk,
  palette.jump,
  palette.blocked,
  palette.ride,
  palette.zenith,
  palette.paper,
];

/** Few, since there may be ten thousand of it. */
const SIDES = 10;

/** A capsule with a visor that faces -Z. */
function createFigure() {
  const { radius, height } = FIGURE;
  const trunk = new CapsuleGeometry(radius, height - 2 * radius, 3, SIDES).translate(
    0,
    height / 2,
    0,
  );
  const [out, arc] = [1.03 * radius, (4 * 2 * Math.PI) / SIDES];
  const visor = new CylinderGeometry(out, out, 0.15, 4, 1, true, Math.PI - arc / 2, arc);
  visor.translate(0, height - radius - 0.06, 0);
  return mergeGeometries([shade(trunk.rotateY(Math.PI / 2), 1), shade(visor, 0.03)]);
}

/**
 * @param {import('three').BufferGeometry} geometry
 * @param {number} brightness Multiplies the instance's colour.
 */
function shade(geometry, brightness) {
  const colors = new Float32Array(geometry.attributes.position.array.length).fill(brightness);
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

/** @param {import('./crowd.js').Crowd} crowd */
export function createFigures(crowd) {
  const { bodies, feet, feetBefore, yaw } = crowd;
  const material = new MeshLambertMaterial({ vertexColors: true });
  const mesh = new InstancedMesh(createFigure(), material, yaw.length);
  Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });
  const color = new Color();
  for (let i = 0; i < yaw.length; i++) mesh.setColorAt(i, color.set(COLORS[i % COLORS.length]));
  const matrices = mesh.instanceMatrix.setUsage(DynamicDrawUsage).array;

  /** @param {number} alpha How far through the last step. */
  function pose(alpha) {
    // Each matrix starts as the identity, and only a turn about Y and a position are written.
    for (let i = 0; i < bodies.length; i++) {
      const at = 16 * i;
      matrices[at] = matrices[at + 10] = Math.cos(yaw[i]);
      matrices[at + 8] = Math.sin(yaw[i]);
      matrices[at + 2] = -matrices[at + 8];
      for (let axis = 0; axis < 3; axis++) {
        const before = feetBefore[3 * i + axis];
        matrices[at + 12 + axis] = before + alpha * (feet[3 * i + axis] - before);
      }
    }
    mesh.count = bodies.length;
    mesh.instanceMatrix.needsUpdate = true;
  }
  return { mesh, pose };
}
