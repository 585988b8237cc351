// What the playground does with marks from Blender: movers play their animations, and triggers are
// hidden and say their names.

import { markOf } from 'surefoot/three';
import { AnimationClip, AnimationMixer, PropertyBinding } from 'three';

/** @import { Object3D } from 'three' */

/** @param {Object3D} model */
export function hideTriggers(model) {
  model.traverse((object) => {
    if (markOf(object) === 'trigger') object.visible = false;
  });
}

/**
 * Loops the tracks that collision will keep up with. Any other would part a mesh from its solid.
 * @param {Object3D} model
 * @param {AnimationClip[]} clips
 */
export function playMovers(model, clips) {
  const mixer = new AnimationMixer(model);
  for (const { name, duration, tracks } of clips) {
    const followed = tracks.filter((track) => {
      const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
      const node = /** @type {Object3D | null} */ (PropertyBinding.findNode(model, nodeName));
      return node && ['position', 'quaternion'].includes(propertyName) && isFreeToMove(node);
    });
    if (followed.length > 0) mixer.clipAction(new AnimationClip(name, duration, followed)).play();
  }
  return mixer.update(0);
}

/**
 * @param {Object3D} object
 * @returns {boolean}
 */
function isFreeToMove(object) {
  const mark = markOf(object);
  if (mark) return mark !== 'trigger';
  return !('isMesh' in object) && object.children.length > 0 && object.children.every(isFreeToMove);
}
