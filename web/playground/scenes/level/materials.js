// Makes whatever materials a file came with look right in the playground's daylight.

import { Color, DoubleSide } from 'three';
import { gridMaterial } from '../../kit/grid-material.js';
import { palette } from '../../kit/palette.js';
import { patchShader } from '../../kit/patch-shader.js';

/** @import { Mesh, MeshStandardMaterial, Object3D } from 'three' */

/** With nothing to reflect, a wholly metal surface is black. */
const MAX_METALNESS = 0.3;

/** The daylight suits the palette, and would burn out a white surface. */
const EXPOSURE = 0.75;

/** The widest spread of red, green and blue, and the least red, of an exporter's default grey. */
const GREY_SPREAD = 0.02;
const GREY_LEVEL = 0.15;

/** @param {string} color */
const vec3Of = (color) => `vec3(${new Color(color).toArray()})`;

/** Tells floors from walls in a level with no colours of its own. */
const TINT_BY_SLOPE = {
  name: 'slope',
  shared: '',
  vertex: '',
  after: 'normal_fragment_begin',
  fragment: /* glsl */ `
    float isFloor = smoothstep(0.5, 0.8, (normal * mat3(viewMatrix)).y);
    diffuseColor.rgb *= mix(${vec3Of(palette.structure)}, ${vec3Of(palette.floor)}, isFloor);
  `,
};

/**
 * @param {Object3D} object
 * @returns {object is Mesh}
 */
const isMesh = (object) => 'isMesh' in object;

/**
 * Gives what has no texture the grid, and puts out the file's own lights.
 * @param {Object3D} model
 */
export function dress(model) {
  /** @type {Map<object, import('three').Material>} */
  const dressed = new Map();
  /** @param {any} material */
  function replace(material) {
    const replacement = dressed.get(material) ?? suitDaylight(material);
    dressed.set(material, replacement);
    return replacement;
  }

  model.traverse((object) => {
    // Hiding a light would hide its children too.
    if ('isLight' in object) object.layers.disableAll();
    if (!isMesh(object)) return;
    const { material, geometry } = object;
    object.material = Array.isArray(material) ? material.map(replace) : replace(material);
    object.castShadow = object.receiveShadow = true;
    if (geometry.attributes.normal) return;
    // With shared vertices, they would be rounded off at every corner.
    if (geometry.index) geometry.copy(geometry.toNonIndexed());
    geometry.computeVertexNormals();
  });
}

/** @param {MeshStandardMaterial} material */
function suitDaylight(material) {
  if (material.metalness > MAX_METALNESS) material.metalness = MAX_METALNESS;
  // An unlit material, which has no `emissive`, is shown as it was painted.
  if (material.emissive) material.color.multiplyScalar(EXPOSURE);
  if (material.map) material.map.anisotropy = 8;
  if (material.map || material.emissiveMap) return material;

  const { color, emissive = new Color('black'), vertexColors, opacity, transparent } = material;
  const isDefault = Math.max(...color) - Math.min(...color) < GREY_SPREAD && color.r > GREY_LEVEL;
  const grid =
    isDefault && !vertexColors
      ? patchShader(gridMaterial('white'), TINT_BY_SLOPE)
      : gridMaterial(color);
  // Both sides are solid, so both are drawn.
  grid.setValues({
    emissive,
    vertexColors,
    opacity,
    transparent,
    side: DoubleSide,
    shadowSide: DoubleSide,
  });
  return grid;
}
