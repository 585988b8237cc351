// The pieces that a course is built from. Metres and degrees; ramps and stairs rise toward -Z.

import {
  BoxGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  MathUtils,
  Mesh,
  Shape,
  Vector2,
} from 'three';
import { gridMaterial } from './grid-material.js';

/** @typedef {[from: number, to: number]} Span */

/**
 * @param {string} color
 * @param {import('three').BufferGeometry} geometry
 */
function piece(color, geometry) {
  const mesh = new Mesh(geometry, gridMaterial(color));
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/**
 * @param {string} color
 * @param {{x: Span, y: Span, z: Span}} spans
 */
export function block(color, { x, y, z }) {
  const box = new BoxGeometry(x[1] - x[0], y[1] - y[0], z[1] - z[0]);
  return piece(color, box.translate((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2));
}

/**
 * @param {string} color
 * @param {{x: number, z: number, radius: number, height: number}} options
 */
export function pillar(color, { x, z, radius, height }) {
  const cylinder = new CylinderGeometry(radius, radius, height, 64);
  return piece(color, cylinder.translate(x, height / 2, z));
}

/**
 * @param {number} height
 * @param {number} degrees
 */
function rampLength(height, degrees) {
  return height / Math.tan(MathUtils.degToRad(degrees));
}

/**
 * @param {string} color
 * @param {{x: Span, topZ: number, height: number, degrees: number}} options
 */
export function ramp(color, { x, topZ, height, degrees }) {
  const top = new Vector2(0, height);
  return prism(color, x, topZ, [top, new Vector2(rampLength(height, degrees), 0)]);
}

/**
 * @param {string} color
 * @param {{x: Span, topZ: number, height: number, rise: number, tread: number}} options
 */
export function stairs(color, { x, topZ, height, rise, tread }) {
  const outline = [new Vector2(0, height)];
  for (let i = 1; i <= Math.round(height / rise); i++) {
    outline.push(new Vector2(i * tread, height - (i - 1) * rise));
    outline.push(new Vector2(i * tread, height - i * rise));
  }
  return prism(color, x, topZ, outline);
}

/**
 * @param {string} color
 * @param {Span} x
 * @param {number} topZ
 * @param {Vector2[]} outline Its upper side, seen from -X: distance from `topZ`, and height.
 */
function prism(color, x, topZ, outline) {
  const shape = new Shape([new Vector2(0, 0), ...outline]);
  const geometry = new ExtrudeGeometry(shape, { depth: x[1] - x[0], bevelEnabled: false });
  return piece(color, geometry.rotateY(-Math.PI / 2).translate(x[1], 0, topZ));
}
