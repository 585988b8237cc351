import { MAX_STEP_DURATION } from '../generated/abi.js';
import { requireFunction, requireNumber, requireOptions } from './checks.js';
import { requireWorld } from './world.js';

/** @import { World } from './world.js' */

/**
 * @typedef {object} StepperOptions
 * @property {number | null} [rate] Steps per second. Without it, each frame is one step.
 * @property {(dt: number) => void} [onTick] Called before each step: set input here.
 * @property {(dt: number) => void} [afterTick] Called after each step: read events here.
 */

/** Of a tick. Frames that add up to a whole tick may fall short of it by rounding. */
const TICK_ROUNDING = 1e-6;

const UNDRAWN = { draw: false };

const MIN_RATE = 1 / MAX_STEP_DURATION;
const MAX_RATE = 10_000;

/** Turns frame times into steps. */
export class Stepper {
  #world;
  #onTick;
  #afterTick;
  /** @type {number | null} */
  #rate = null;
  /** Ticks of time that have passed and are not yet stepped. */
  #pending = 0;

  /**
   * @param {World} world
   * @param {StepperOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requireOptions('createStepper', options, ['rate', 'onTick', 'afterTick']);
    const { rate = null, onTick = () => {}, afterTick = () => {} } = options;
    requireFunction('onTick', onTick);
    requireFunction('afterTick', afterTick);
    this.#world = world;
    this.#onTick = onTick;
    this.#afterTick = afterTick;
    this.rate = rate;
  }

  /** Steps per second, or null for one step a frame. */
  get rate() {
    return this.#rate;
  }

  set rate(value) {
    this.#rate = value === null ? null : requireNumber('rate', value, MIN_RATE, MAX_RATE);
  }

  /** How far to blend from the state before the last step to the state after it, 0 to 1. */
  get alpha() {
    return this.#rate === null ? 1 : Math.min(Math.max(this.#pending, 0), 1);
  }

  /**
   * Call once a frame. Makes the steps that are due, then draws. Time beyond 0.25 s is dropped.
   * @param {number} dt The frame's time, in seconds.
   * @returns {number} How many steps it made.
   */
  update(dt) {
    requireNumber('dt', dt, 0);
    const rate = this.#rate;
    let ticks = dt > 0 ? 1 : 0;
    if (rate !== null) {
      const kept = Math.min(dt, MAX_STEP_DURATION);
      this.#world.beginFrame(kept, this.alpha / rate);
      this.#pending += kept * rate;
      ticks = Math.floor(this.#pending + TICK_ROUNDING);
      this.#pending -= ticks;
    }

    const duration = rate === null ? dt : 1 / rate;
    for (let i = 0; i < ticks; i++) {
      this.#onTick(duration);
      this.#world.step(duration, UNDRAWN);
      this.#afterTick(duration);
    }
    this.#world.draw(this.alpha);
    return ticks;
  }
}

/**
 * @param {World} world
 * @param {StepperOptions} [options]
 */
export function createStepper(world, options = {}) {
  return new Stepper(world, options);
}
