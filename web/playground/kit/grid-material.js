// A matt colour with a metre grid, laid out in the mesh's own space: it needs no texture
// coordinates, and travels with a mesh that moves.

import { FrontSide, MeshLambertMaterial } from 'three';

const VARYINGS = 'varying vec3 gridPosition; varying vec3 gridNormal;\n';

const PASS_ON = /* glsl */ `
  gridPosition = position;
  gridNormal = abs(normal);
`;

const DARKEN = /* glsl */ `
  vec2 metres = gridNormal.y > 0.3 ? gridPosition.xz
    : gridNormal.x > gridNormal.z ? gridPosition.zy : gridPosition.xy;
  vec2 pixel = fwidth(metres) + 1e-5;
  vec2 toLine = abs(fract(metres + 0.5) - 0.5);
  // The share of the pixel that a line covers, so that far lines fade instead of flickering.
  vec2 cover = max(min(toLine + 0.5 * pixel, 0.012) - max(toLine - 0.5 * pixel, -0.012), 0.0) / pixel;
  vec2 square = clamp(sin(PI * metres) / (PI * pixel), -1.0, 1.0) * max(1.0 - pixel, 0.0);
  diffuseColor.rgb *= (1.0 - 0.36 * max(cover.x, cover.y)) * (0.97 + 0.03 * square.x * square.y);
`;

/** @param {import('three').WebGLProgramParametersWithUniforms} shader */
function addGrid(shader) {
  shader.vertexShader =
    VARYINGS + shader.vertexShader.replace('#include <begin_vertex>', `$&${PASS_ON}`);
  shader.fragmentShader =
    VARYINGS + shader.fragmentShader.replace('#include <color_fragment>', `$&${DARKEN}`);
}

/** @param {string} color */
export function gridMaterial(color) {
  // Shadows cast by back faces would let a line of light in at the foot of every wall.
  const material = new MeshLambertMaterial({ color, shadowSide: FrontSide });
  material.onBeforeCompile = addGrid;
  return material;
}
