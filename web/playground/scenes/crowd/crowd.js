// Bodies that stroll from one goal to the next, steered and read through the bulk calls.

import { MathUtils } from 'three';

/** @import { Body, World } from 'surefoot' */

export const FIGURE = { radius: 0.3, height: 1.7 };
const TUNING = { ...FIGURE, walkSpeed: 2.4, groundAcceleration: 10 };

/** Square metres for each body. A small crowd keeps to the middle, so that it is still a crowd. */
const ROOM = 3.5;
/** Metres from the middle that even the smallest crowd strays. */
const MIN_RANGE = 16;

/** Radians a second. */
const TURN_SPEED = 3;
/** Metres from a goal that count as there. */
const ARRIVAL = 1.5;
/** Metres a second. A slower body is held up, and runs out of patience this many times as fast. */
const HELD_UP_SPEED = 0.5;
const HELD_UP_HASTE = 15;
/** Seconds that a goal is kept, at most. */
const PATIENCE = 14;

/** Metres. Bodies are lowered from above the bridges, and below the top of the podium. */
const DROP_HEIGHT = 3.8;
const DOWN = { x: 0, y: -1, z: 0 };

export class Crowd {
  /** @type {Body[]} */
  bodies = [];
  #world;
  #halfWidth;
  #range = 0;
  #goals;
  #patience;
  #inputs;
  #outputs;

  /**
   * @param {World} world
   * @param {{capacity: number, halfWidth: number}} options The most bodies, and the ground's size.
   */
  constructor(world, { capacity, halfWidth }) {
    this.#world = world;
    this.#halfWidth = halfWidth;
    /** Three values a body, after the last step and before it. */
    this.feet = new Float32Array(3 * capacity);
    this.feetBefore = new Float32Array(3 * capacity);
    this.yaw = new Float32Array(capacity);
    this.#goals = new Float32Array(2 * capacity);
    this.#patience = new Float32Array(capacity);
    this.#inputs = { yaw: this.yaw };
    this.#outputs = { feet: this.feet };
  }

  /**
   * Adds or removes bodies, and leaves the rest where they are.
   * @param {number} count
   */
  resize(count) {
    const { bodies } = this;
    const range = Math.max(Math.sqrt(count * ROOM) / 2, MIN_RANGE);
    this.#range = Math.min(range, this.#halfWidth - 1);
    for (const body of bodies.splice(count)) body.remove();
    while (bodies.length < count) this.#tryToAdd();
  }

  /**
   * Call before each step.
   * @param {number} dt
   */
  steer(dt) {
    const { feet, feetBefore, yaw } = this;
    const goals = this.#goals;
    const patience = this.#patience;
    const maxTurn = TURN_SPEED * dt;
    for (let i = 0; i < this.bodies.length; i++) {
      const x = feet[3 * i];
      const z = feet[3 * i + 2];
      const moved = (x - feetBefore[3 * i]) ** 2 + (z - feetBefore[3 * i + 2]) ** 2;
      patience[i] -= moved < (HELD_UP_SPEED * dt) ** 2 ? HELD_UP_HASTE * dt : dt;

      const awayX = x - goals[2 * i];
      const awayZ = z - goals[2 * i + 1];
      if (patience[i] <= 0 || awayX ** 2 + awayZ ** 2 < ARRIVAL ** 2) this.#pickGoal(i);
      const turn = Math.atan2(awayX, awayZ) - yaw[i];
      const shorterTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
      yaw[i] = (yaw[i] + Math.max(-maxTurn, Math.min(shorterTurn, maxTurn))) % (2 * Math.PI);
    }
    this.#world.setInputs(this.bodies, this.#inputs);
  }

  /** Call after each step. */
  read() {
    this.feetBefore.set(this.feet);
    this.#world.readBodies(this.bodies, this.#outputs);
  }

  /** @param {number} i */
  #pickGoal(i) {
    // Near where it is. Paths across the whole arena would all meet, and jam, in the middle.
    for (let axis = 0; axis < 2; axis++) {
      const goal = this.feet[3 * i + 2 * axis] + MathUtils.randFloatSpread(2 * MIN_RANGE);
      const beyond = Math.max(Math.abs(goal) - this.#range, 0);
      this.#goals[2 * i + axis] = goal - 2 * Math.sign(goal) * beyond;
    }
    this.#patience[i] = MathUtils.randFloat(PATIENCE / 2, PATIENCE);
  }

  /** At a random spot, unless something is there. */
  #tryToAdd() {
    const [x, z] = [0, 0].map(() => MathUtils.randFloatSpread(2 * this.#range));
    const origin = { x, y: DROP_HEIGHT + FIGURE.height / 2, z };
    const hit = this.#world.castCapsule({ ...FIGURE, origin, direction: DOWN });
    if (!hit?.solid || hit.distance === 0) return;

    const i = this.bodies.length;
    const feet = { x, y: DROP_HEIGHT - hit.distance, z };
    const body = this.#world.addBody({ feet, tuning: TUNING });
    body.input.forward = 1;
    body.input.speedScale = MathUtils.randFloat(0.55, 1.2);
    this.bodies.push(body);
    for (const list of [this.feet, this.feetBefore]) list.set([x, feet.y, z], 3 * i);
    this.yaw[i] = MathUtils.randFloatSpread(2 * Math.PI);
    this.#pickGoal(i);
  }
}
