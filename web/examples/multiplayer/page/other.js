// Another player, drawn a little in its past, between two sightings.

import { MathUtils, Quaternion, Vector3 } from 'three';
import { ferryAt } from '../shared/level.js';
import { RATE, SEND_INTERVAL } from '../shared/protocol.js';

/** @import { Object3D } from 'three' */
/** @import { Sighting } from '../shared/protocol.js' */

/** Ticks behind its newest sighting: enough for one to come late. */
const DELAY = 2 * SEND_INTERVAL;

/** A second's worth. */
const MAX_SIGHTINGS = RATE / SEND_INTERVAL;

/** Per second: how fast the delay is made good, and how fast it is taken aboard or put ashore. */
const EASING = { delay: 2, aboard: 5 };

/** @param {Sighting} sighting */
const rotationOf = ({ facing }) => new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), facing);

export class Other {
  /** @type {Sighting[]} Newest first. */
  #sightings;
  /** The tick of its own that is drawn. */
  #tick;
  #aboard;

  /**
   * @param {Object3D} figure
   * @param {Sighting} first
   */
  constructor(figure, first) {
    this.figure = figure;
    this.#sightings = [first];
    this.#tick = first.tick;
    this.#aboard = Number(first.isAboard);
  }

  /** @param {Sighting} sighting */
  see(sighting) {
    if (sighting.tick <= this.#sightings[0].tick) return;
    this.#sightings = [sighting, ...this.#sightings].slice(0, MAX_SIGHTINGS);
  }

  /**
   * @param {number} dt
   * @param {number} ferryTick The one at which this page draws the ferry.
   */
  draw(dt, ferryTick) {
    const sightings = this.#sightings;
    const [newest, oldest] = [sightings[0], sightings[sightings.length - 1]];
    const wanted = MathUtils.damp(this.#tick + dt * RATE, newest.tick - DELAY, EASING.delay, dt);
    const tick = (this.#tick = MathUtils.clamp(wanted, oldest.tick, newest.tick));

    const from = sightings.find((sighting) => sighting.tick <= tick) ?? oldest;
    const to = sightings.findLast((sighting) => sighting.tick >= tick) ?? newest;
    const share = MathUtils.inverseLerp(from.tick, to.tick, tick);
    this.figure.position.lerpVectors(from.feet, to.feet, share);
    this.figure.quaternion.slerpQuaternions(rotationOf(from), rotationOf(to), share);

    // The ferry has moved on since that tick, and a rider would be drawn trailing it.
    this.#aboard = MathUtils.damp(this.#aboard, Number(to.isAboard), EASING.aboard, dt);
    const carried = new Vector3().subVectors(ferryAt(ferryTick), ferryAt(tick));
    this.figure.position.addScaledVector(carried, this.#aboard);
  }
}
