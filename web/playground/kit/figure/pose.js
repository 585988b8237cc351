// Poses, written as an animator would think of them, and the clips that are baked from them.

import {
  AnimationClip,
  Euler,
  MathUtils,
  Quaternion,
  QuaternionKeyframeTrack,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { ARM_BONE, HIP_HEIGHT, LEG_BONE, SIDES, createBones } from './skeleton.js';

/** @import { Bone } from 'three' */
/** @import { Point } from './skeleton.js' */

/**
 * Degrees: bowed forward, turned left, and tipped to the right.
 * @typedef {[number, number, number]} Turn
 */

/**
 * Degrees swung forward, spread outward and bent; or the point that its end reaches, measured from
 * the ground under the figure with `right` as outward, and the degrees that its toes point down.
 * @typedef {[number, number, number] | {to: Point, toes?: number}} Limb
 */

/**
 * @typedef {object} Pose
 * @property {Point} at Of the hips.
 * @property {Turn} hips
 * @property {Turn} chest
 * @property {Turn} head
 * @property {Limb} armL
 * @property {Limb} armR
 * @property {Limb} legL
 * @property {Limb} legR
 * @property {number} scarf Degrees that the wind lifts it from the back.
 * @property {number} eyes 1 is open, and 0 shut.
 * @property {number} canopy 1 is open, and 0 packed.
 */

/** @typedef {(t: number) => Partial<Pose>} Animation `t` goes from 0 to 1. */

/** @type {Pose} */
const STANDING = {
  at: [0, HIP_HEIGHT, 0],
  hips: [0, 0, 0],
  chest: [0, 0, 0],
  head: [0, 0, 0],
  armL: [0, 8, 15],
  armR: [0, 8, 15],
  legL: [0, 0, 0],
  legR: [0, 0, 0],
  scarf: 25,
  eyes: 1,
  canopy: 0,
};

const KEYS_PER_SECOND = 20;
const MIN_KEYS = 32;

/** Flutters of the scarf a second. */
const FLUTTER_RATE = 4;
/** Degrees that the toes of a foot in the air hang down. */
const LOOSE_TOES = 15;
/** A scale of 0 would leave normals undefined. */
const MIN_SCALE = 1e-3;

const { degToRad } = MathUtils;

/**
 * A sine that goes round once as `t` goes from 0 to 1.
 * @param {number} t
 */
export const wave = (t) => Math.sin(2 * Math.PI * t);

/** @param {Limb} limb */
export const arms = (limb) => ({ armL: limb, armR: limb });

/** @param {Limb} limb */
export const legs = (limb) => ({ legL: limb, legR: limb });

/**
 * Eases from pose to pose. A limb must be given the same way in all of them.
 * @param {...[t: number, pose: Partial<Pose>]} keys
 * @returns {Animation}
 */
export function through(...keys) {
  return (t) => {
    const next = keys.findIndex(([time]) => time > t);
    if (next < 0) return keys[keys.length - 1][1];
    const [[start, from], [end, to]] = [keys[next - 1], keys[next]];
    return mix(
      { ...STANDING, ...from },
      { ...STANDING, ...to },
      MathUtils.smoothstep(t, start, end),
    );
  };
}

/** @type {(from: any, to: any, share: number) => any} */
function mix(from, to, share) {
  if (typeof from === 'number') return MathUtils.lerp(from, to, share);
  if (Array.isArray(from)) return from.map((value, i) => mix(value, to[i], share));
  return Object.fromEntries(Object.keys(from).map((key) => [key, mix(from[key], to[key], share)]));
}

/** @param {Turn} turn */
function rotationOf([bow, turn, tip]) {
  const angles = new Euler(-degToRad(bow), degToRad(turn), -degToRad(tip), 'YXZ');
  return new Quaternion().setFromEuler(angles);
}

/**
 * @param {Bone} upper
 * @param {Limb} limb
 * @param {number} out -1 for a left limb, and 1 for a right.
 * @param {number} length Of each bone.
 * @param {number} fold 1 if it bends forward, as an arm does, and -1 if backward.
 */
function poseLimb(upper, limb, out, length, fold) {
  const [lower] = upper.children;
  if (Array.isArray(limb)) {
    const [swing, spread, bend] = limb.map(degToRad);
    upper.rotation.set(swing, 0, out * spread, 'XZY');
    lower.rotation.x = fold * bend;
    return;
  }
  const [right, up, forward] = limb.to;
  const parent = /** @type {Bone} */ (upper.parent);
  const reach = parent.worldToLocal(new Vector3(out * right, up, -forward)).sub(upper.position);
  const halfBend = Math.acos(Math.min(reach.length() / (2 * length), 1));
  upper.rotation.set(Math.atan2(-reach.z, -reach.y), 0, Math.asin(reach.x / reach.length()), 'XZY');
  upper.rotateX(-fold * halfBend);
  lower.rotation.x = 2 * fold * halfBend;
}

/**
 * @param {Record<string, Bone>} bones
 * @param {Pose} pose
 * @param {number} flutter The scarf's place in its own cycle.
 */
function applyPose(bones, pose, flutter) {
  const [right, up, forward] = pose.at;
  bones.hips.position.set(right, up, -forward);
  for (const name of /** @type {const} */ (['hips', 'chest', 'head'])) {
    bones[name].quaternion.copy(rotationOf(pose[name]));
  }
  for (const [side, out] of SIDES) {
    const leg = pose[`leg${side}`];
    poseLimb(bones[`arm${side}`], pose[`arm${side}`], out, ARM_BONE, 1);
    poseLimb(bones[`thigh${side}`], leg, out, LEG_BONE, -1);
    const foot = bones[`foot${side}`].quaternion;
    if (Array.isArray(leg)) foot.copy(rotationOf([LOOSE_TOES, 0, 0]));
    else {
      bones[`shin${side}`].getWorldQuaternion(foot).invert();
      foot.multiply(rotationOf([leg.toes ?? 0, 0, 0]));
    }
  }
  const gust = Math.abs(pose.scarf - STANDING.scarf) / 100;
  bones.scarf.rotation.x = -degToRad(pose.scarf + 14 * gust * wave(flutter));
  bones.scarfTip.rotation.x = -degToRad(40 * gust * wave(flutter - 0.25) - 15 * (1 - gust));
  bones.eyes.scale.y = Math.max(pose.eyes, MIN_SCALE);
  bones.canopy.scale.setScalar(Math.max(pose.canopy, MIN_SCALE));
}

/**
 * @param {string} name
 * @param {number} duration Seconds.
 * @param {Animation} animation
 */
export function bake(name, duration, animation) {
  const bones = createBones();
  const count = Math.max(MIN_KEYS, Math.round(duration * KEYS_PER_SECOND));
  const times = Array.from({ length: count + 1 }, (_, i) => (i / count) * duration);
  const flutters = Math.ceil(duration * FLUTTER_RATE);

  /** @type {[string, Quaternion | Vector3][]} */
  const channels = [
    ['hips.position', bones.hips.position],
    ['eyes.scale', bones.eyes.scale],
    ['canopy.scale', bones.canopy.scale],
  ];
  for (const bone of Object.values(bones))
    channels.push([`${bone.name}.quaternion`, bone.quaternion]);

  const values = channels.map(() => /** @type {number[]} */ ([]));
  for (let i = 0; i <= count; i++) {
    applyPose(bones, { ...STANDING, ...animation(i / count) }, (flutters * i) / count);
    channels.forEach(([, value], channel) => values[channel].push(...value));
  }
  const tracks = channels.map(([path, value], channel) => {
    const Track = value instanceof Quaternion ? QuaternionKeyframeTrack : VectorKeyframeTrack;
    return new Track(path, times, values[channel]);
  });
  return new AnimationClip(name, duration, tracks).optimize();
}
