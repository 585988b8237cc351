// Takes the travel out of clips that were exported with it, since the body does the travelling.
// The originals are left alone.

import { AnimationClip, Matrix3, PropertyBinding, Vector3 } from 'three';

/** @import { KeyframeTrack, Object3D } from 'three' */

/** Metres a second. A slower drift is a loop that does not quite close, and no travel. */
const MIN_TRAVEL_SPEED = 0.2;

/** Of the body's height. Hips that end nearer than this to where they began only changed pose. */
const MIN_TRAVEL = 0.25;

/**
 * Takes a cycle's steady travel out, which leaves its sway, and says how fast it was.
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @returns {{clip: AnimationClip, speed?: number}}
 */
export function holdCycleInPlace(clip, object) {
  let fastest = 0;
  const still = editPaths(clip, object, (track, { travel, duration, toWorld }) => {
    const speed = travel.clone().applyMatrix3(toWorld).length() / duration;
    if (speed < MIN_TRAVEL_SPEED) return track;
    fastest = Math.max(fastest, speed);
    return mapKeys(track, (value, time) => value.addScaledVector(travel, -(time ?? 1) / duration));
  });
  return { clip: still, speed: fastest || undefined };
}

/**
 * Keeps any other clip over the spot where it begins, if it would end far from there.
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @param {number} height Of the body.
 * @param {boolean} isClimb Its rise is travel too. In other clips that is crouching or getting up.
 */
export function holdMoveInPlace(clip, object, height, isClimb) {
  return editPaths(clip, object, (track, { first, travel, toWorld }) => {
    const up = new Vector3(0, 1, 0).applyMatrix3(toWorld.clone().invert()).normalize();
    const travelOf = (/** @type {Vector3} */ move) => (isClimb ? move : move.projectOnPlane(up));
    if (travelOf(travel).applyMatrix3(toWorld).length() < MIN_TRAVEL * height) return track;
    return mapKeys(track, (value, time) =>
      value.sub(travelOf(time === null ? value.clone() : value.clone().sub(first))),
    );
  });
}

/**
 * A track of positions, in the space of its node's parent.
 * @typedef {{first: Vector3, travel: Vector3, duration: number, toWorld: Matrix3}} Path
 */

/**
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @param {(track: KeyframeTrack, path: Path) => KeyframeTrack} edit
 */
function editPaths(clip, object, edit) {
  const tracks = clip.tracks.map((track) => {
    const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
    const { times, values } = track;
    const duration = times[times.length - 1] - times[0];
    if (propertyName !== 'position' || duration === 0) return track;

    const node = /** @type {Object3D | null} */ (PropertyBinding.findNode(object, nodeName));
    const toWorld = new Matrix3();
    if (node?.parent) {
      node.parent.updateWorldMatrix(true, false);
      toWorld.setFromMatrix4(node.parent.matrixWorld);
    }
    const skipped = isCubic(track) ? 3 : 0;
    const first = new Vector3().fromArray(values, skipped);
    const travel = new Vector3().fromArray(values, values.length - 3 - skipped).sub(first);
    return edit(track, { first, travel, duration, toWorld });
  });
  return new AnimationClip(clip.name, clip.duration, tracks);
}

/**
 * A cubic glTF track keeps each value between its two tangents.
 * @param {KeyframeTrack} track
 */
const isCubic = (track) => track.getValueSize() === 9;

/**
 * @param {KeyframeTrack} track
 * @param {(value: Vector3, time: number | null) => Vector3} change The time is from the first key,
 *   and null for a tangent.
 */
function mapKeys(track, change) {
  const { times, values } = track;
  const changed = track.clone();
  for (let at = 0; at < values.length; at += 3) {
    const isTangent = isCubic(track) && at % 9 !== 3;
    const time = isTangent ? null : times[Math.floor(at / track.getValueSize())] - times[0];
    change(new Vector3().fromArray(values, at), time).toArray(changed.values, at);
  }
  return changed;
}
