// Matt materials with a metre grid. It is laid out in the mesh's own space, so it travels with a
// mesh that moves, and in each face's own plane, so a slope does not stretch it.

import { FrontSide, MeshLambertMaterial } from 'three';
import { patchShader } from './patch-shader.js';

const DRAW_GRID = /* glsl */ `
  vec2 pixel = fwidth(metres) + 1e-5;
  vec2 toLine = abs(fract(metres + 0.5) - 0.5);
  // The share of the pixel that a line covers, so that far lines fade instead of flickering.
  vec2 cover = max(min(toLine + 0.5 * pixel, 0.014) - max(toLine - 0.5 * pixel, -0.014), 0.0) / pixel;
  vec2 wave = 1.0 - abs(4.0 * fract(0.5 * metres + 0.25) - 2.0);
  vec2 square = clamp(wave / pixel, -1.0, 1.0) * max(1.0 - pixel, 0.0);
  diffuseColor.rgb *= (1.0 - 0.33 * max(cover.x, cover.y)) * (0.97 + 0.03 * square.x * square.y);
`;

/** Shadows cast by back faces would let a line of light in at the foot of every wall. */
const CAST_FROM_FRONT = { shadowSide: FrontSide };

/**
 * For any geometry: it needs no texture coordinates.
 * @param {import('three').ColorRepresentation} color
 */
export function gridMaterial(color) {
  return patchShader(new MeshLambertMaterial({ color, ...CAST_FROM_FRONT }), {
    name: 'grid',
    shared: 'varying vec3 gridPosition; flat varying vec3 gridNormal;\n',
    vertex: /* glsl */ `
      mat3 axes = mat3(modelMatrix);
      vec3 gridScale = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
      gridPosition = position * gridScale;
      gridNormal = normalize(normal / gridScale);
      // Ground takes its grid from above, or the lines would break at each triangle of a terrain.
      vec3 up = normalize(vec3(0, 1, 0) * axes / gridScale);
      if (abs(dot(gridNormal, up)) > 0.5) gridNormal = up;
    `,
    fragment: /* glsl */ `
      vec3 level = abs(gridNormal.y) > 0.999 ? vec3(1, 0, 0) : normalize(cross(vec3(0, 1, 0), gridNormal));
      vec2 metres = vec2(dot(gridPosition, level), dot(gridPosition, cross(gridNormal, level)));
      ${DRAW_GRID}
    `,
  });
}

/** For the kit's shapes, whose vertices carry their colour, their grid and their edges. */
export function pieceMaterial() {
  return patchShader(new MeshLambertMaterial({ vertexColors: true, ...CAST_FROM_FRONT }), {
    name: 'piece',
    shared: 'varying vec2 metres; varying vec4 toEdges;\n',
    attributes: 'attribute vec4 edges;\n',
    vertex: '\nmetres = uv; toEdges = edges;',
    fragment: /* glsl */ `
      ${DRAW_GRID}
      vec4 edgePixel = fwidth(toEdges) + 1e-5;
      vec4 trim = clamp((0.04 - toEdges) / edgePixel + 0.5, 0.0, 1.0) * min(0.04 / edgePixel, 1.0);
      diffuseColor.rgb += (0.25 * diffuseColor.rgb + 0.04) * max(max(trim.x, trim.y), max(trim.z, trim.w));
    `,
  });
}
