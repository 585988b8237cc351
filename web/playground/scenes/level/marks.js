// What the playground does with marks from Blender: movers play their animations, triggers are hidden
// and say their names, and water and wind can be seen through.

import { marksOf } from 'surefoot/three';
import {
  AnimationClip,
  AnimationMixer,
  DoubleSide,
  MeshLambertMaterial,
  PropertyBinding,
} from 'three';
import { palette } from '../../kit/palette.js';

/** @import { Object3D } from 'three' */

const SEE_THROUGH = { transparent: true, depthWrite: false, side: DoubleSide };

/** @param {Object3D} model */
export function dressVolumes(model) {
  model.traverse((object) => {
    const { trigger, water, wind, geyser } = marksOf(object);
    if (water) tint(object, palette.zenith, 0.4);
    else if ((wind ?? geyser) !== undefined) tint(object, palette.paper, 0.15);
    else if (trigger) object.visible = false;
  });
}

/**
 * @param {Object3D} volume
 * @param {string} color
 * @param {number} opacity
 */
function tint(volume, color, opacity) {
  const material = new MeshLambertMaterial({ color, opacity, ...SEE_THROUGH });
  for (const mesh of volume.getObjectsByProperty('isMesh', true)) {
    Object.assign(mesh, { material, castShadow: false });
  }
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
  const { moving, ignore } = marksOf(object);
  if (moving || ignore) return true;
  return !('isMesh' in object) && object.children.length > 0 && object.children.every(isFreeToMove);
}
