// Plays a model's clips to show what a body is doing. The body knows nothing of it.

import { AnimationMixer } from 'three';
import { requireNumber, requireOptions } from '../core/checks.js';
import { requireWorld } from '../core/world.js';
import { Blend } from './animator-blend.js';
import { mixFor } from './animator-mix.js';
import { Motions, castClips } from './animator-motions.js';
import { spanOfJump, spanOfMantle } from './animator-spans.js';
import { ROLES, STATE_ROWS } from './animator-table.js';
import { listenToBody } from './body-steps.js';
import { requireBody, requireObject3D } from './checks.js';

/** @import { AnimationClip, Object3D } from 'three' */
/** @import { Body, World } from '../core/index.js' */
/** @import { State } from './animator-table.js' */

/**
 * @typedef {object} AnimatorOptions
 * @property {Body} body
 * @property {Object3D} object The model that the clips move, such as `gltf.scene`.
 * @property {readonly AnimationClip[]} [clips] Such as `gltf.animations`; the object's by default.
 * @property {Record<string, string | AnimationClip | null>} [mapping] The clip for a role, in place
 *   of the one found by name. With null, a related one stands in.
 * @property {Record<string, number>} [speeds] Metres a second that a role's clip shows.
 * @property {Partial<Record<State, number>>} [blends] Seconds that a state takes to come in.
 */

const OPTIONS = ['body', 'object', 'clips', 'mapping', 'speeds', 'blends'];

export class Animator {
  #body;
  #motions;
  #blends;
  #blend;
  /** @type {State | null} */
  #shown = null;
  /** Since the last update, a move has begun whose clip must start afresh. */
  #hasBegun = false;
  #span = { duration: 0, start: 0 };
  /** @type {(() => void) | null} */
  #stopListening;

  /**
   * @param {World} world
   * @param {AnimatorOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requireOptions('createAnimator', options, OPTIONS);
    const { body, object, mapping = {}, speeds = {}, blends = {} } = options;
    requireBody(world, body);
    requireObject3D(object, 'object');
    requireOptions('blends', blends, Object.keys(STATE_ROWS));
    for (const [state, time] of Object.entries(blends)) requireNumber(`blends.${state}`, time, 0);
    const cast = castClips(options.clips ?? object.animations, mapping);

    this.#body = body;
    this.#blends = { ...blends };
    this.#motions = new Motions(object, body.tuning.height, cast, speeds);
    /** @readonly The game may play actions of its own on it. */
    this.mixer = new AnimationMixer(object);
    this.#blend = new Blend(this.mixer);
    // A frame may have several steps or none, and a body keeps only its last step's events.
    this.#stopListening = listenToBody(world, body, {
      finish: () => {
        for (const event of body.events) {
          if (event.type === 'jump') this.#begin(spanOfJump(body));
          else if (event.type === 'stateChange' && event.to === 'mantle')
            this.#begin(spanOfMantle(world, body));
        }
      },
    });
    this.update(0);
  }

  /** The name of the clip that each role plays, stand-ins included; '' where there is none. */
  get mapping() {
    const nameFor = (/** @type {string} */ role) => this.#motions.nearest(role).clip.name;
    return Object.fromEntries(Object.keys(ROLES).map((role) => [role, nameFor(role)]));
  }

  /** The weight of each role whose clip is playing. They add up to 1. */
  get weights() {
    return this.#blend.weights;
  }

  /**
   * Call once a frame, after stepping. It updates the mixer.
   * @param {number} dt Seconds.
   */
  update(dt) {
    if (!this.#stopListening) throw new TypeError('this animator has been disposed');
    requireNumber('dt', dt, 0);
    if (this.#body.isRemoved) return;

    const state = this.#stateToShow();
    const { blend, roles = [state] } = STATE_ROWS[state];
    if (this.#hasBegun) this.#blend.restart();
    if (this.#hasBegun || state !== this.#shown) this.#blend.fade(this.#blends[state] ?? blend);
    this.#shown = state;
    this.#hasBegun = false;
    const mix = mixFor(this.#motions, this.#isTucked() ? ['crouch'] : roles, travelOf(this.#body));
    this.#blend.update(dt, mix, this.#span);
  }

  /** Stops its clips, which puts the model back in the pose that it came in. */
  dispose() {
    this.#stopListening?.();
    this.#stopListening = null;
    this.#blend.dispose();
  }

  /** @param {import('./animator-spans.js').Span} span */
  #begin(span) {
    this.#hasBegun = true;
    this.#span = span;
  }

  /** A body that crouches in the air keeps its state. */
  #isTucked() {
    const { state, height, tuning } = this.#body;
    const isLow = (state === 'jump' || state === 'fall') && height < tuning.height;
    return isLow && this.#motions.own('crouch') !== undefined;
  }

  /** @returns {State} */
  #stateToShow() {
    const { state, isGrounded } = this.#body;
    if (state === 'driven' && !this.#motions.own(state)) return isGrounded ? 'sprint' : 'fall';
    if (state === 'fall' && this.#shown && this.#blend.isFinishing) return this.#shown;
    return state;
  }
}

/**
 * Its own motion, without that of what carries it.
 * @param {Body} body
 */
function travelOf({ state, velocity, groundVelocity, airVelocity, isGrounded, facing, tuning }) {
  const carried = isGrounded ? groundVelocity : airVelocity;
  const x = (velocity.x - carried.x) / tuning.height;
  const y = (velocity.y - carried.y) / tuning.height;
  const z = (velocity.z - carried.z) / tuning.height;
  const speed = Math.hypot(x, y, z);
  if (state === 'climb') return { forward: y < 0 ? -speed : speed, right: 0 };
  if (['swim', 'fly', 'mantle'].includes(state)) return { forward: speed, right: 0 };
  const [sin, cos] = [Math.sin(facing), Math.cos(facing)];
  return { forward: -x * sin - z * cos, right: x * cos - z * sin };
}

/**
 * Plays the clip for a body's state, as fast as the body moves.
 * @param {World} world
 * @param {AnimatorOptions} options
 */
export function createAnimator(world, options) {
  return new Animator(world, options);
}
