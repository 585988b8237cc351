// The land as a heightfield, and as a mesh of the same triangles painted with turf, rock and path.

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  Vector3,
} from 'three';
import { SEA_LEVEL } from '../../kit/clouds.js';
import { QUAD } from '../../kit/faces.js';
import { palette } from '../../kit/palette.js';
import { patchShader } from '../../kit/patch-shader.js';
import { heightAt, nearestPath, noise, PATH_HALF_WIDTH } from './land.js';

/** Metres, with a sample at each. */
const SIZE = { x: 96, z: 132 };
const MIDDLE = { x: -10, y: 0, z: 5 };
const [COLUMNS, ROWS] = [SIZE.x + 1, SIZE.z + 1];

export const ROCK = '#b9a595';
const TURF = { light: '#9cc265', dark: '#7fb05c' };

/** @param {string} color */
const glsl = (color) => `vec3(${new Color(color).toArray()})`;

export function createGround() {
  const points = Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const x = MIDDLE.x - SIZE.x / 2 + (i % COLUMNS);
    const z = MIDDLE.z - SIZE.z / 2 + Math.floor(i / COLUMNS);
    return new Vector3(x, heightAt(x, z), z);
  });
  const indices = points.flatMap((_, i) => {
    const quad = [i, i + COLUMNS, i + COLUMNS + 1, i + 1];
    if (i % COLUMNS === SIZE.x || quad[2] >= points.length) return [];
    const isUnderCloud = quad.every((corner) => points[corner].y < SEA_LEVEL);
    return isUnderCloud ? [] : QUAD.map((corner) => quad[corner]);
  });
  const paint = points.flatMap(({ x, z }) => [
    nearestPath(x, z).distance - PATH_HALF_WIDTH + 0.4 * noise(x, z, 2.3),
    noise(x, z, 9) + 0.4 * noise(x, z, 3.1),
  ]);

  const geometry = new BufferGeometry().setFromPoints(points).setIndex(indices);
  geometry.setAttribute('paint', new Float32BufferAttribute(paint, 2)).computeVertexNormals();
  const mesh = new Mesh(geometry, createMaterial());
  mesh.castShadow = mesh.receiveShadow = true;
  const heights = points.map(({ y }) => y);
  return {
    mesh,
    heightfield: { position: MIDDLE, size: SIZE, columns: COLUMNS, rows: ROWS, heights },
  };
}

/** Edges are found for each pixel, so they are crisp though the samples are a metre apart. */
function createMaterial() {
  return patchShader(new MeshLambertMaterial(), {
    name: 'land',
    shared: 'varying float offPath, mottle, level, stratum;\n',
    attributes: 'attribute vec2 paint;\n',
    vertex: /* glsl */ `
      offPath = paint.x;
      mottle = paint.y;
      level = normal.y + 0.06 * mottle;
      stratum = 0.4 * position.y + 0.35 * mottle;
    `,
    fragment: /* glsl */ `
      // Each is 1 on one side of an edge and 0 on the other: path, light turf, turf, pale stratum.
      vec4 field = vec4(-offPath, mottle, level - 0.7, abs(fract(stratum) - 0.5) - 0.2);
      vec4 side = clamp(field / (fwidth(field) + 1e-5) + 0.5, 0.0, 1.0);
      vec3 turf = mix(${glsl(TURF.dark)}, ${glsl(TURF.light)}, 0.35 + 0.3 * side.y + 0.5 * mottle);
      turf *= 0.8 + 0.2 * min(smoothstep(0.0, 0.5, offPath), smoothstep(0.7, 0.85, level));
      vec3 rock = ${glsl(ROCK)} * (0.84 + 0.16 * side.w);
      vec3 path = mix(${glsl(palette.paving)}, ${glsl(palette.floor)}, smoothstep(0.0, 1.0, -offPath));
      diffuseColor.rgb = mix(mix(rock, turf, side.z), path, side.x);
    `,
  });
}
