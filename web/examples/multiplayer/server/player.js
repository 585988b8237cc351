// One player's body, stepped on that player's own tick in a world of its own.

import { unpackInput } from 'surefoot';
import { WATER_LEVEL, startOf } from '../shared/level.js';
import { RATE, SEND_INTERVAL, encode } from '../shared/protocol.js';

/** @import { Level } from '../shared/level.js' */
/** @import { Sighting } from '../shared/protocol.js' */

const HANDS_OFF = new Uint8Array(7);

/** Metres a second that a bumper adds. */
const KNOCK = { away: 7, up: 5 };

export class Player {
  #level;
  #id;
  #tick;
  #send;
  #body;
  #isAboard = true;

  /**
   * @param {Level} level
   * @param {number} id
   * @param {number} tick
   * @param {(state: Uint8Array) => void} send
   */
  constructor(level, id, tick, send) {
    this.#level = level;
    this.#id = id;
    this.#tick = tick;
    this.#send = send;
    this.#body = level.enter(id, tick);
  }

  /** @returns {Sighting} */
  get sighting() {
    const { feet, facing } = this.#body;
    return { id: this.#id, tick: this.#tick, feet, facing, isAboard: this.#isAboard };
  }

  /**
   * An input for a tick that has been stepped came too late, and is dropped.
   * @param {number} tick
   * @param {Uint8Array} input
   */
  play(tick, input) {
    this.idleUntil(tick - 1);
    if (tick > this.#tick) this.#step(input);
  }

  /** @param {number} tick */
  idleUntil(tick) {
    while (this.#tick < tick) this.#step(HANDS_OFF);
  }

  leave() {
    this.#body.remove();
  }

  /** @param {Uint8Array} input */
  #step(input) {
    const body = this.#body;
    unpackInput(input, body.input);
    this.#level.pose(++this.#tick);
    this.#level.world.step(1 / RATE);
    if (body.groundSolid) this.#isAboard = body.groundSolid.userData.isFerry === true;
    this.#applyRules();
    if (this.#tick % SEND_INTERVAL === 0) this.#send(encode(this.#tick, body.snapshot()));
  }

  /** The page knows nothing of these, so each reaches it as a correction. */
  #applyRules() {
    const body = this.#body;
    const bump = body.contacts.find(({ solid }) => solid?.userData.kind === 'bumper');
    if (bump) {
      const { x, z } = bump.normal;
      body.addVelocity({ x: KNOCK.away * x, y: KNOCK.up, z: KNOCK.away * z });
    }
    if (body.feet.y + body.height < WATER_LEVEL) body.teleport(startOf(this.#id, this.#tick));
  }
}
