// Darkens the foot of every wall and the floor beside it. A map holds the level's height, blurred:
// a point that lies below the blurred height is in a corner.

import {
  Box3,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  RedFormat,
  Triangle,
} from 'three';

import { patchShader } from './patch-shader.js';
import { stackOf } from './piece.js';

/** @import { BufferGeometry, MeshLambertMaterial, Object3D, Vector3 } from 'three' */

/** @typedef {{min: Vector3, columns: number, rows: number, heights: Float32Array}} HeightMap */

/** Metres. */
const CELL = 0.25;
/** Metres. A piece that starts higher above what is under it, as a lintel does, makes no corner. */
const OVERHANG = 0.5;
/** Each pass averages three cells, along both axes. */
const BLUR_PASSES = 5;

/**
 * @param {MeshLambertMaterial} material Of the level's merged pieces.
 * @param {Object3D} level
 */
export function addGrounding(material, level) {
  const { min, columns, rows, heights } = mapHeights(level);
  for (let pass = 0; pass < BLUR_PASSES; pass++) {
    blur(heights, 1);
    blur(heights, columns);
  }
  const halves = new Uint16Array(heights.length).map((_, i) => DataUtils.toHalfFloat(heights[i]));
  material.aoMap = Object.assign(new DataTexture(halves, columns, rows, RedFormat, HalfFloatType), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
  // The slot gets the map bound and disposed; three.js's own use of it is not wanted.
  material.aoMapIntensity = 0;

  patchShader(material, {
    name: `grounding ${[min.x, min.z, columns, rows]}`,
    shared: 'varying vec3 beside;\n',
    vertex: /* glsl */ `
      vec2 ahead = position.xz + 0.6 * normal.xz * step(abs(normal.y), 0.1);
      beside = vec3((ahead - vec2(${min.x}, ${min.z})) / vec2(${columns * CELL}, ${rows * CELL}), position.y);
    `,
    fragment: /* glsl */ `
      float sunk = max(texture2D(aoMap, beside.xy).r - beside.z, 0.0);
      diffuseColor.rgb *= 1.0 - vec3(0.5, 0.48, 0.42) * sunk / (sunk + 0.6);
    `,
  });
}

/**
 * @param {Object3D} level
 * @returns {HeightMap}
 */
function mapHeights(level) {
  const { min, max } = new Box3().setFromObject(level).expandByScalar(CELL * BLUR_PASSES);
  min.floor();
  const [columns, rows] = [max.x - min.x, max.z - min.z].map((size) => Math.ceil(size / CELL));
  const map = { min, columns, rows, heights: new Float32Array(columns * rows).fill(min.y) };

  const pieces = stackOf(level);
  for (const { geometry, base } of pieces) {
    raise(map, geometry, base === pieces[0].base ? -Infinity : base - OVERHANG);
  }
  return map;
}

/**
 * Raises the map to a piece's top, wherever it already reaches `support`.
 * @param {HeightMap} map
 * @param {BufferGeometry} geometry
 * @param {number} support
 */
function raise({ min, columns, heights }, geometry, support) {
  const { position } = geometry.attributes;
  const triangle = new Triangle();
  const { a, b, c } = triangle;
  for (let i = 0; i < position.count; i += 3) {
    triangle.setFromAttributeAndIndices(position, i, i + 1, i + 2);
    for (const corner of [a, b, c])
      corner.set((corner.x - min.x) / CELL, corner.y, (corner.z - min.z) / CELL);
    const area = areaFromAbove(a, b, c.x, c.z);
    if (area <= 0) continue;
    const [left, right] = [Math.min(a.x, b.x, c.x), Math.max(a.x, b.x, c.x)];
    const [back, front] = [Math.min(a.z, b.z, c.z), Math.max(a.z, b.z, c.z)];
    for (let z = Math.round(back) + 0.5; z < front; z++) {
      for (let x = Math.round(left) + 0.5; x < right; x++) {
        const ofA = areaFromAbove(b, c, x, z);
        const ofB = areaFromAbove(c, a, x, z);
        const ofC = areaFromAbove(a, b, x, z);
        const cell = Math.floor(z) * columns + Math.floor(x);
        if (Math.min(ofA, ofB, ofC) < 0 || heights[cell] < support) continue;
        heights[cell] = Math.max(heights[cell], (ofA * a.y + ofB * b.y + ofC * c.y) / area);
      }
    }
  }
}

/**
 * Twice the area of a triangle's plan; negative if it faces down.
 * @type {(a: Vector3, b: Vector3, x: number, z: number) => number}
 */
const areaFromAbove = (a, b, x, z) => (b.z - a.z) * (x - a.x) - (b.x - a.x) * (z - a.z);

/**
 * @param {Float32Array} values
 * @param {number} stride From a value to its neighbour.
 */
function blur(values, stride) {
  const before = values.slice();
  for (let i = stride; i < values.length - stride; i++) {
    values[i] = (before[i - stride] + before[i] + before[i + stride]) / 3;
  }
}
