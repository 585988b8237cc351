// The player, for a camera that is not at its eyes.

import { CapsuleGeometry, Group, Mesh, MeshLambertMaterial } from 'three';
import { disposeTree } from '../shell/dispose-tree.js';
import { trackFeet } from './drawn-feet.js';
import { palette } from './palette.js';

/**
 * Add `object` to the scene, and call `update(dt)` once a frame, after the world has drawn.
 * @param {import('surefoot').World} world
 * @param {import('surefoot').Body} body
 * @returns {{object: Group, update(dt: number): void, dispose(): void}}
 */
export function createCharacter(world, body) {
  const feet = trackFeet(world, body);
  const { radius, height } = body.tuning;
  const capsule = new Mesh(
    new CapsuleGeometry(radius, height - 2 * radius, 6, 16).translate(0, height / 2, 0),
    new MeshLambertMaterial({ color: palette.beacon }),
  );
  capsule.castShadow = true;
  const object = new Group().add(capsule);

  return {
    object,
    update() {
      const width = body.tuning.radius / radius;
      object.position.copy(feet.read());
      capsule.scale.set(width, body.height / height, width);
    },
    dispose() {
      feet.dispose();
      disposeTree(object.removeFromParent());
    },
  };
}
