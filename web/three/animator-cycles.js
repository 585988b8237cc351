// Keeps clips of walking and the like in step, so that they can be played together.

/** @import { AnimationClip, KeyframeTrack } from 'three' */

/** Moments of a cycle at which two are compared. */
const SAMPLES = 24;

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
