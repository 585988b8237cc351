// Plays motions on a mixer. Weights move from wherever they are toward what is wanted, and always
// add up to 1. three.js's own fades start from 0 or 1, and so jump when one interrupts another.

import { AnimationClip, LoopOnce, MathUtils } from 'three';

/** @import { AnimationAction, AnimationMixer } from 'three' */
/** @import { Motion } from './animator-motions.js' */
/** @import { Span } from './animator-spans.js' */

/**
 * One playing of a motion. A restarted one fades in while its last playing fades out.
 * @typedef {object} Voice
 * @property {Motion} motion
 * @property {AnimationAction} action
 * @property {number} weight
 * @property {number} time Seconds into the clip.
 * @property {boolean} isSpent It can only fade out.
 */

/** Seconds: the time constant with which weights follow changes of speed within a state. */
const FOLLOW_TIME = 0.06;

/** A weight too small to see. */
const MIN_WEIGHT = 1e-3;

export class Blend {
  #mixer;
  /** @type {Voice[]} Those of weight 0 are stopped, and wait to be used again. */
  #voices = [];
  /** @type {number | null} Seconds of the present fade that are left. */
  #fadeLeft = 0;
  /** The share of a cycle that every paced motion has reached, which keeps them in step. */
  #phase = 0;

  /** @param {AnimationMixer} mixer */
  constructor(mixer) {
    this.#mixer = mixer;
  }

  /** The weight of each role that is playing. */
  get weights() {
    /** @type {Record<string, number>} */
    const weights = {};
    for (const { motion, weight } of this.#voices) {
      if (weight > 0) weights[motion.role] = (weights[motion.role] ?? 0) + weight;
    }
    return weights;
  }

  /** Whether a clip that should be seen to its end has not reached it. */
  get isFinishing() {
    return this.#voices.some(
      ({ motion, time, isSpent }) =>
        motion.once === 'finish' && !isSpent && time < motion.clip.duration,
    );
  }

  /** @param {number} duration Seconds. */
  fade(duration) {
    if (this.#voices.length > 0) this.#fadeLeft = duration;
  }

  /** Clips that play once start again, if they are still wanted. */
  restart() {
    for (const voice of this.#voices) if (voice.motion.once) voice.isSpent = true;
  }

  /**
   * @param {number} dt
   * @param {{shares: Map<Motion, number>, cadence: number}} mix
   * @param {Span} span Of the last jump or mantle.
   */
  update(dt, { shares, cadence }, span) {
    for (const motion of shares.keys()) this.#start(motion, span);
    this.#phase = (this.#phase + cadence * dt) % 1;
    const progress = this.#advanceFade(dt);

    let total = 0;
    for (const voice of this.#voices) {
      const { motion } = voice;
      const share = voice.isSpent ? 0 : (shares.get(motion) ?? 0);
      voice.weight = MathUtils.lerp(voice.weight, share, progress);
      if (share === 0 && voice.weight < MIN_WEIGHT) voice.weight = 0;
      if (share === 0 && (motion.once || voice.weight === 0)) voice.isSpent = true;
      total += voice.weight;
      voice.time = this.#timeOf(voice, dt, span);
    }
    for (const voice of this.#voices) {
      voice.weight /= total;
      Object.assign(voice.action, { weight: voice.weight, time: voice.time });
      if (voice.weight > 0) voice.action.play();
      else if (voice.action.isScheduled()) voice.action.stop();
    }
    this.#mixer.update(dt);
  }

  /** Puts the model back as it was. */
  dispose() {
    for (const { action } of this.#voices.splice(0)) this.#mixer.uncacheClip(action.getClip());
  }

  /**
   * @param {Motion} motion
   * @param {Span} span
   */
  #start(motion, span) {
    const voices = this.#voices.filter((voice) => voice.motion === motion);
    if (voices.some(({ isSpent }) => !isSpent)) return;
    const time = motion.once === 'stretch' ? span.start * motion.clip.duration : 0;
    const fresh = { weight: 0, time, isSpent: false };
    const stopped = voices.find(({ weight }) => weight === 0);
    if (stopped) return void Object.assign(stopped, fresh);

    // A mixer has one action for each clip, so each voice has a clip of its own on the same tracks.
    const { name, duration, tracks } = motion.clip;
    const action = this.#mixer.clipAction(new AnimationClip(name, duration, tracks));
    action.setLoop(LoopOnce, 1).timeScale = 0;
    this.#voices.push({ motion, action, ...fresh });
  }

  /**
   * The share of the way to their targets that weights go in this frame.
   * @param {number} dt
   */
  #advanceFade(dt) {
    const left = this.#fadeLeft;
    if (left === null) return 1 - Math.exp(-dt / FOLLOW_TIME);
    this.#fadeLeft = dt < left ? left - dt : null;
    return dt < left ? dt / left : 1;
  }

  /**
   * @param {Voice} voice
   * @param {number} dt
   * @param {Span} span
   */
  #timeOf({ motion, time, isSpent }, dt, span) {
    const { duration } = motion.clip;
    // A flip that went on turning as it faded would change the way round that it is blended.
    if (isSpent || duration <= 0) return time;
    if (motion.pace > 0) {
      const phase = motion.offset + (motion.isReversed ? 1 - this.#phase : this.#phase);
      return (phase % 1) * duration;
    }
    if (!motion.once) return (time + dt) % duration;
    const rate = motion.once === 'stretch' && span.duration > 0 ? duration / span.duration : 1;
    return Math.min(time + rate * dt, duration);
  }
}
