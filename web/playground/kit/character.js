// The player, for a camera that is not at its eyes.

import { createAnimator, createAvatar } from 'surefoot/three';
import { Group, MathUtils } from 'three';
import { disposeTree } from '../shell/dispose-tree.js';
import { trackFeet } from './drawn-feet.js';
import { clips, speedsAt } from './figure/clips.js';
import { createModel } from './figure/model.js';
import { createShadow } from './figure/shadow.js';
import { CROUCH_HEIGHT, HEIGHT } from './figure/skeleton.js';

/** How much of its height it loses for each metre that a landing dips the view, and at most. */
const SQUASH_PER_DIP = 2;
const MAX_SQUASH = 0.3;

/** Seconds: the time constant with which it flattens to fit a crouch lower than its own. */
const FIT_TIME = 0.05;

/**
 * Add `object` to the scene, and call `update(dt)` once a frame, after the world has drawn.
 * `opacity` fades the figure, and leaves its shadows.
 * @param {import('surefoot').World} world
 * @param {import('surefoot').Body} body
 * @returns {{object: Group, opacity: number, update(dt: number): void, dispose(): void}}
 */
export function createCharacter(world, body) {
  const model = createModel();
  const shadow = createShadow(world, body);
  const object = new Group().add(model.object, shadow.mesh);
  const feet = trackFeet(world, body);
  const avatar = createAvatar(world, { body, object: model.object });
  const speeds = speedsAt(body.tuning.height / HEIGHT);
  const animator = createAnimator(world, { body, object: model.object, clips, speeds });
  let opacity = 1;
  let fit = 1;

  return {
    object,
    get opacity() {
      return opacity;
    },
    set opacity(value) {
      model.setOpacity((opacity = MathUtils.clamp(value, 0, 1)));
    },
    update(dt) {
      const scale = body.tuning.height / HEIGHT;
      const room = Math.min(body.height / (CROUCH_HEIGHT * scale), 1);
      fit = MathUtils.damp(fit, room, 1 / FIT_TIME, dt);
      const squash = 1 - Math.min(SQUASH_PER_DIP * body.landingCameraDip, MAX_SQUASH);
      const width = scale / Math.sqrt(squash);
      model.object.scale.set(width, scale * fit * squash, width);
      animator.update(dt);
      shadow.update(feet.read());
    },
    dispose() {
      for (const part of [feet, avatar, animator]) part.dispose();
      disposeTree(object.removeFromParent());
    },
  };
}
