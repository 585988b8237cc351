// The rules of a timed run. They need a world and a body, and no renderer.

import { encodeTuning } from 'surefoot';
import { Quaternion, Vector3 } from 'three';

/** @import { Body, World } from 'surefoot' */
/** @import { Cue, Station } from '../../scenes/index.js' */

/**
 * A player who falls is put back at the last one, facing `yaw`.
 * @typedef {Station & {lineWidth?: number, height?: number}} Checkpoint
 */

/** Metres. */
export const CHECKPOINT_RADIUS = 1.5;
const TRIGGER_HEIGHT = 4;
const LINE_DEPTH = 0.2;

export class Run {
  /** Simulated seconds since the start line. It stops at the finish. */
  time = 0;
  /** How many of the route's points this run has passed; 0 when there is no run. */
  passed = 0;

  /** Whether the tuning changed on the way, so that the time belongs to no one tuning. */
  isRetuned = false;

  /** @type {Body['tuning'] | undefined} At the last step. */
  #tuning;
  #route;
  #volumes;

  /**
   * @param {World} world
   * @param {Checkpoint[]} route From the start to the finish.
   */
  constructor(world, route) {
    this.#route = route;
    this.#volumes = route.map((checkpoint) => addTrigger(world, checkpoint));
  }

  get isRunning() {
    return this.passed > 0;
  }

  get stageCount() {
    return this.#route.length - 1;
  }

  /** Where to go now. */
  get next() {
    return this.#route[this.passed];
  }

  /** Where to go back to after a fall. */
  get last() {
    return this.#route[Math.max(this.passed - 1, 0)];
  }

  cancel() {
    this.passed = 0;
  }

  /**
   * Call after each step. Crossing the start line always starts afresh.
   * @param {number} dt
   * @param {Body} body
   * @returns {Cue | undefined} What happened in it.
   */
  afterTick(dt, { events, tuning }) {
    if (this.isRunning) this.time += dt;
    if (this.#tuning && tuning !== this.#tuning) {
      this.isRetuned ||= encodeTuning(tuning) !== encodeTuning(this.#tuning);
    }
    this.#tuning = tuning;

    /** @param {number} index */
    const hasEntered = (index) =>
      events.some((event) => event.type === 'enter' && event.volume === this.#volumes[index]);

    if (hasEntered(0)) {
      [this.time, this.passed, this.isRetuned] = [0, 1, false];
      return 'start';
    }
    if (!hasEntered(this.passed)) return undefined;
    this.passed = (this.passed + 1) % this.#route.length;
    return this.isRunning ? 'checkpoint' : 'finish';
  }
}

/**
 * @param {World} world
 * @param {Checkpoint} checkpoint
 */
function addTrigger(world, { feet, yaw, lineWidth, height = TRIGGER_HEIGHT }) {
  const position = { ...feet, y: feet.y + height / 2 };
  if (!lineWidth) {
    return world.addVolume({ position, radius: CHECKPOINT_RADIUS, height });
  }
  const rotation = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), yaw);
  const size = { x: lineWidth, y: height, z: LINE_DEPTH };
  return world.addVolume({ position, rotation, size });
}
