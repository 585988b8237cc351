// Client-side prediction of one body. The game brings the transport, and steps the world itself.
import { INPUT_SIZE } from '../generated/abi.js';
import * as fn from '../generated/exports.js';
import { requireFunction, requireNumber, requireOptions } from './checks.js';
import { packInput, unpackInput } from './packed-input.js';
import { requireInteger } from './values.js';
import { registries, requireWorld } from './world.js';

/** @import { Body } from './body.js' */
/** @import { Registry } from './registry.js' */
/** @import { Bytes } from './values.js' */
/** @import { World } from './world.js' */

/**
 * @typedef {object} PredictorOptions
 * @property {Body} body
 * @property {(tick: number, input: Uint8Array<ArrayBuffer>) => void} send Called before each of its steps.
 * @property {(tick: number) => void} [pose] Calls `moveTo` on each moving solid, for the end of
 *   that tick. It is asked for past ticks too, so it is also the place for the body's `drive`.
 * @property {number} [tick] The one that the body is at now; 0 by default.
 * @property {number} [easeDuration] Seconds: the time constant of `offset`. 0.1 by default.
 */

/** Ticks. A state that comes later than this is of no use, and is ignored. */
const MAX_KEPT = 1024;

/** Metres. A longer correction is a teleport, which easing would only smear. */
const MAX_EASED = 4;

const AXES = /** @type {const} */ (['x', 'y', 'z']);

export class Predictor {
  #claim;
  #body;
  #pose;
  #tick;
  #offset = { x: 0, y: 0, z: 0 };
  /** @type {{dt: number, input: Uint8Array}[]} The ticks up to this one that no state has covered. */
  #kept = [];
  #heard = -1;
  /** @type {Uint8Array | undefined} During a step: the input as the game gave it, unrounded. */
  #given;

  /**
   * @param {World} world
   * @param {PredictorOptions} options
   */
  constructor(world, options) {
    requireWorld(world);
    requireOptions('createPredictor', options, ['body', 'send', 'pose', 'tick', 'easeDuration']);
    const { body, send, pose = () => {}, tick = 0, easeDuration = 0.1 } = options;
    this.#claim = /** @type {Registry} */ (registries.get(world)).claimOf('body', 'body', body);
    requireFunction('send', send);
    requireFunction('pose', pose);
    requireNumber('easeDuration', easeDuration, 0);
    this.#body = body;
    this.#pose = pose;
    this.#tick = requireTick(tick);

    /** Stops listening. */
    this.dispose = world.listen({
      beforeStep: (dt, bodies) => {
        if (body.isRemoved || bodies?.includes(body) === false) return;
        // The game's own calls come first, so that one which throws leaves the tick untaken.
        this.#given = this.#readInput();
        pose(this.#tick + 1);
        const input = packInput(body.input);
        send(this.#tick + 1, input);
        this.#tick++;
        unpackInput(input, body.input);
        if (this.#kept.push({ dt, input: this.#readInput() }) > MAX_KEPT) this.#kept.shift();
      },
      afterStep: (dt) => {
        if (!this.#given || body.isRemoved) return;
        this.#writeInput(this.#given);
        this.#given = undefined;
        for (const axis of AXES) this.#offset[axis] *= Math.exp(-dt / easeDuration);
      },
    });
  }

  /** The last that the body has stepped. */
  get tick() {
    return this.#tick;
  }

  /** Add this to wherever the body or its camera is drawn: it hides corrections, and fades. */
  get offset() {
    return { ...this.#offset };
  }

  /**
   * Rewinds to the server's state, and replays the ticks since. One older than the last is ignored.
   * @param {number} tick
   * @param {Bytes} state The server's `body.snapshot()` after that tick.
   * @returns {number} Metres that this moved the body: 0 if the prediction was right.
   */
  receive(tick, state) {
    if (this.#given) throw new TypeError('receive cannot be called during a step');
    const count = Math.max(this.#tick - requireTick(tick), 0);
    if (tick <= this.#heard || count > this.#kept.length) return 0;

    const { engine, world, id } = this.#claim;
    const body = this.#body;
    const [before, input] = [body.feet, this.#readInput()];
    /** @type {(tick: number, dt: number, bodyCount: number) => void} No listener hears it. */
    const step = (at, dt, bodyCount) => {
      if (dt > 0) this.#pose(at);
      engine.view.setUint32(engine.result, id, true);
      engine.check('step', engine.c[fn.sf_world_step_bodies](world, dt, engine.result, bodyCount));
    };

    engine.c[fn.sf_world_set_replaying](world, 1);
    try {
      // Solids first, since the restore drops any `drive` that posing them has asked for.
      step(tick, 1, 0);
      try {
        body.restore(state);
      } catch (error) {
        step(this.#tick, 1, 0);
        throw error;
      }
      this.#heard = tick;
      this.#tick = tick + count;
      this.#kept.splice(0, this.#kept.length - count);
      for (const kept of this.#kept) {
        this.#writeInput(kept.input);
        step(++tick, kept.dt, 1);
      }
      // A step of no time clears the events, which the game has already had, and brings the camera.
      step(tick, 0, 1);
    } finally {
      engine.c[fn.sf_world_set_replaying](world, 0);
      this.#writeInput(input);
    }

    const after = body.feet;
    const distance = Math.hypot(...AXES.map((axis) => before[axis] - after[axis]));
    for (const axis of AXES) {
      this.#offset[axis] =
        distance > MAX_EASED ? 0 : this.#offset[axis] + before[axis] - after[axis];
    }
    return distance;
  }

  #readInput() {
    const { engine, inputAt } = this.#claim;
    return engine.bytes.slice(inputAt, inputAt + INPUT_SIZE);
  }

  /** @param {Uint8Array} bytes All but the speed scale is taken, since that is the server's. */
  #writeInput(bytes) {
    const { input } = this.#body;
    const { speedScale } = input;
    this.#claim.engine.bytes.set(bytes, this.#claim.inputAt);
    input.speedScale = speedScale;
  }
}

/** @param {number} tick */
function requireTick(tick) {
  return requireInteger('tick', tick, 0, Infinity);
}

/**
 * Has a body act on its input at once, and agree with a server that hears of it later. Make it
 * after whatever writes that input in a step's hook, such as a player.
 * @param {World} world
 * @param {PredictorOptions} options
 */
export function createPredictor(world, options) {
  return new Predictor(world, options);
}
