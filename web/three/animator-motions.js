// Gives each role a clip: the one that the game names, the one named like it, or a related one.

import { AnimationClip } from 'three';
import { describe, requireNumber, requireOptions, wrongType } from '../core/checks.js';
import { findOffset } from './animator-cycles.js';
import { findClips } from './animator-names.js';
import { ROLES, USUAL_HEIGHT, listRoles } from './animator-table.js';
import { holdCycleInPlace, holdMoveInPlace } from './animator-travel.js';

/** @import { Object3D } from 'three' */
/** @import { Role } from './animator-table.js' */

/**
 * A clip, and how to play it.
 * @typedef {object} Motion
 * @property {string} role
 * @property {AnimationClip} clip
 * @property {Role['once']} [once]
 * @property {number} pace Body heights a second that it shows; 0 if it is played by the clock.
 * @property {number} offset The share of its cycle at which it is in step with the others.
 * @property {Motion} [reversed] The same cycle, played backward.
 * @property {boolean} [isReversed]
 */

/** Metres a second. Slower than this, a clip would have to be played absurdly fast. */
const MIN_SPEED = 0.001;

export class Motions {
  /** @type {Map<string, Motion>} */
  #byRole = new Map();
  /** @type {Motion} The model as it was made, for one with no `idle`. */
  #rest = { role: 'idle', clip: new AnimationClip('', 1, []), pace: 0, offset: 0 };

  /**
   * @param {Object3D} object
   * @param {number} height Of the body.
   * @param {Map<string, AnimationClip>} clips By role.
   * @param {Record<string, number>} speeds
   */
  constructor(object, height, clips, speeds) {
    const roles = listRoles();
    const paced = roles.filter(([, { speed }]) => speed).map(([role]) => role);
    requireOptions('speeds', speeds, paced);
    for (const role in speeds) requireNumber(`speeds.${role}`, speeds[role], MIN_SPEED);

    /** @type {Motion[]} */
    const gaits = [];
    for (const [role, { once, speed: usualSpeed, isGait }] of roles) {
      const given = clips.get(role);
      if (!given) continue;
      if (!usualSpeed || given.duration <= 0) {
        const clip = holdMoveInPlace(given, object, height, role === 'mantle');
        this.#byRole.set(role, { role, clip, once, pace: 0, offset: 0 });
        continue;
      }
      const { clip, speed = (usualSpeed * height) / USUAL_HEIGHT } = holdCycleInPlace(
        given,
        object,
      );
      const motion = { role, clip, pace: (speeds[role] ?? speed) / height, offset: 0 };
      this.#byRole.set(role, motion);
      if (isGait) gaits.push(motion);
    }
    putInStep(gaits);
    for (const motion of this.#byRole.values()) {
      if (motion.pace > 0) motion.reversed = { ...motion, isReversed: true };
    }
  }

  /** @param {string} role */
  own(role) {
    return this.#byRole.get(role);
  }

  /**
   * Its own, or the best that can stand in for it.
   * @param {string} role
   */
  nearest(role) {
    const chain = [role, ...(ROLES[role].like ?? []), 'idle'];
    return this.own(chain.find((name) => this.own(name)) ?? role) ?? this.#rest;
  }
}

/**
 * Matched to a forward gait, a backward one would swing the same leg ahead and so stand on the
 * other. It is matched to a sideways one, which is what it is mixed with.
 * @param {Motion[]} gaits
 */
function putInStep(gaits) {
  const backward = gaits.filter(({ role }) => role.endsWith('Back'));
  const [first, ...others] = gaits.filter((gait) => !backward.includes(gait));
  for (const gait of others) gait.offset = findOffset(gait.clip, first.clip);
  const sideways = others.find(({ role }) => /Left|Right/.test(role));
  if (!sideways) return;
  for (const gait of backward) gait.offset = sideways.offset + findOffset(gait.clip, sideways.clip);
}

/**
 * @param {readonly AnimationClip[]} clips
 * @param {Record<string, unknown>} mapping
 */
export function castClips(clips, mapping) {
  if (!Array.isArray(clips)) throw wrongType('clips', 'an array, such as gltf.animations', clips);
  for (const [i, clip] of clips.entries()) {
    if (!isClip(clip)) throw wrongType(`clips[${i}]`, 'an AnimationClip', clip);
  }
  const roles = listRoles().map(([role]) => role);
  requireOptions('mapping', mapping, roles);
  const listed = clips.map(({ name }) => describe(name)).join(', ') || 'none';

  const cast = findClips(clips);
  for (const [role, choice] of Object.entries(mapping)) {
    const clip = isClip(choice) ? choice : clips.find(({ name }) => name === choice);
    if (clip) cast.set(role, clip);
    else if (choice === null) cast.delete(role);
    else throw wrongType(`mapping.${role}`, `a clip, null or a clip's name (${listed})`, choice);
  }
  if (cast.size === 0 && clips.length === 0) {
    throw new TypeError('clips must hold a clip, got none (pass gltf.animations)');
  }
  if (cast.size === 0) {
    throw new TypeError(
      `no clip has a name like "Idle" or "Walk": say which is which in mapping. The clips are: ${listed}`,
    );
  }
  return cast;
}

/**
 * @param {any} value
 * @returns {value is AnimationClip}
 */
function isClip(value) {
  return Array.isArray(value?.tracks) && typeof value.name === 'string';
}
