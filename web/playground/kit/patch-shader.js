/**
 * Adds GLSL to one of three.js's materials, on top of any added before.
 * @template {import('three').Material} M
 * @param {M} material
 * @param {object} patch
 * @param {string} patch.name Tells its programs from others.
 * @param {string} patch.shared Declarations for both shaders.
 * @param {string} [patch.attributes]
 * @param {string} patch.vertex Runs with `position` and `normal` at hand.
 * @param {string} patch.fragment Runs after the chunk `after`.
 * @param {string} [patch.after] By default, where `diffuseColor` has been set.
 */
export function patchShader(
  material,
  { name, shared, attributes = '', vertex, fragment, after = 'color_fragment' },
) {
  const patchEarlier = material.onBeforeCompile;
  const key = material.customProgramCacheKey() + name;
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader, renderer) => {
    patchEarlier(shader, renderer);
    shader.vertexShader =
      shared + attributes + shader.vertexShader.replace('#include <begin_vertex>', `$&${vertex}`);
    shader.fragmentShader =
      shared + shader.fragmentShader.replace(`#include <${after}>`, `$&${fragment}`);
  };
  return material;
}
