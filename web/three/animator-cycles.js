// Readies clips of walking and the like to be played together. The originals are left alone.

import { AnimationClip, PropertyBinding, Vector3 } from 'three';

/** @import { KeyframeTrack, Object3D } from 'three' */

/** Metres a second. A slower drift is a loop that does not quite close, and no travel. */
const MIN_TRAVEL_SPEED = 0.2;

/** Moments of a cycle at which two are compared. */
const SAMPLES = 24;

/**
 * Takes the travel out of a cycle that was exported with it, and says how fast it was.
 * @param {AnimationClip} clip
 * @param {Object3D} object
 * @returns {{clip: AnimationClip, speed?: number}}
 */
export function holdInPlace(clip, object) {
  let fastest = 0;
  const tracks = clip.tracks.map((track) => {
    const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
    const { times, values } = track;
    const span = times[times.length - 1] - times[0];
    if (propertyName !== 'position' || span === 0) return track;

    // A cubic glTF track keeps each value between its two tangents.
    const size = track.getValueSize();
    const first = size === 9 ? 3 : 0;
    const velocity = new Vector3()
      .fromArray(values, values.length - size + first)
      .sub(new Vector3().fromArray(values, first))
      .divideScalar(span);
    const node = /** @type {Object3D | null} */ (PropertyBinding.findNode(object, nodeName));
    const scale = node?.parent?.getWorldScale(new Vector3()).x ?? 1;
    const speed = velocity.length() * Math.abs(scale);
    if (speed < MIN_TRAVEL_SPEED) return track;

    fastest = Math.max(fastest, speed);
    const still = track.clone();
    still.values = values.map((value, i) => {
      const isValue = Math.floor((i % size) / 3) === first / 3;
      const time = isValue ? times[Math.floor(i / size)] - times[0] : 1;
      return value - velocity.getComponent(i % 3) * time;
    });
    return still;
  });
  return { clip: new AnimationClip(clip.name, clip.duration, tracks), speed: fastest || undefined };
}

/**
 * The share of its cycle at which a clip looks most like the start of another, so that one that
 * sets off on the left foot can be mixed with one that sets off on the right.
 * @param {AnimationClip} clip
 * @param {AnimationClip} reference
 */
export function findOffset(clip, reference) {
  const likeness = new Array(SAMPLES).fill(0);
  for (const track of clip.tracks) {
    const other = reference.tracks.find(({ name }) => name === track.name);
    if (!other || track.ValueTypeName !== 'quaternion') continue;
    const [ours, theirs] = [sample(track, clip.duration), sample(other, reference.duration)];
    for (let shift = 0; shift < SAMPLES; shift++) {
      for (const [i, a] of theirs.entries()) {
        const b = ours[(i + shift) % SAMPLES];
        // Squared, because a quaternion and its negative are one rotation.
        likeness[shift] += (a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]) ** 2;
      }
    }
  }
  // Rounded, so that clips with nothing in common are left as they are.
  const scores = likeness.map(Math.fround);
  return scores.indexOf(Math.max(...scores)) / SAMPLES;
}

/**
 * @param {KeyframeTrack} track
 * @param {number} duration
 * @returns {Float32Array[]}
 */
function sample(track, duration) {
  const interpolant = /** @type {any} */ (track).createInterpolant();
  return Array.from({ length: SAMPLES }, (_, i) =>
    interpolant.evaluate((i / SAMPLES) * duration).slice(),
  );
}
