import { Texture } from 'three';

/**
 * Frees what an object and all below it hold on the GPU.
 * @param {import('three').Object3D} root
 */
export function disposeTree(root) {
  root.traverse((/** @type {any} */ object) => {
    const materials = [object.material, object.customDepthMaterial].flat().filter(Boolean);
    for (const material of materials) {
      const uniforms = Object.values(material.uniforms ?? {}).map(({ value }) => value);
      disposeTextures([...Object.values(material), ...uniforms]);
      material.dispose();
    }
    disposeTextures([object.background, object.environment]);
    object.geometry?.dispose();
    object.skeleton?.dispose();
    // A light's shadow map, and an instanced mesh's buffers.
    object.dispose?.();
  });
}

/** @param {unknown[]} values */
function disposeTextures(values) {
  for (const value of values) if (value instanceof Texture) value.dispose();
}
