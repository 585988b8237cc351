// A player's visit to a level: where they start, and where they end up when it is rescaled.

import { Vector3 } from 'three';
import { addAtmosphere } from './atmosphere.js';
import { DOWN, footingAt, LEVEL } from './footing.js';

/** @import { Player, Scene, SceneContext } from '../index.js' */

/** Metres below the level at which a fall ends. */
const FALL_DEPTH = 15;

/** @implements {Scene} */
export class Visit {
  #context;
  #level;
  #suitAtmosphere;
  #spawnIndex = 0;
  /** @type {Player | undefined} */
  #player;

  /**
   * @param {SceneContext} context
   * @param {import('./level.js').Level} level
   */
  constructor(context, level) {
    this.#context = context;
    this.#level = level;
    this.#suitAtmosphere = addAtmosphere(context);
  }

  get spawn() {
    return this.#level.layout.spawns[this.#spawnIndex];
  }

  get respawnBelow() {
    return this.#level.layout.bounds.min.y - FALL_DEPTH;
  }

  /** @param {Player} player */
  start(player) {
    this.#player = player;
    this.#suitAtmosphere(this.#level);
  }

  /** @param {number} dt */
  tick(dt) {
    this.#level.mixer.update(dt);
  }

  afterTick() {
    for (const event of this.#player?.body.events ?? []) {
      if (event.type !== 'enter') continue;
      // three.js keeps the name as it was typed there, and takes the spaces out of its own.
      const name = this.#level.objectOf(event)?.userData.name;
      this.#context.notify(name ? `Entered the trigger “${name}”.` : 'Entered a trigger.');
    }
  }

  nextSpawn() {
    const { length } = this.#level.layout.spawns;
    this.#goToSpawn((this.#spawnIndex + 1) % length);
    this.#context.notify(`Spawn ${this.#spawnIndex + 1} of ${length}.`);
  }

  /**
   * Keeps the player over the same spot of the level, or as near to it as there is room.
   * @param {import('./guess-fit.js').Fit} fit
   */
  refit(fit) {
    const player = this.#player;
    if (!player) return;
    const { world } = this.#context;
    const { tuning, feet } = player.body;
    const { fit: oldFit, layout: old } = this.#level;
    // From the ground itself: the height of a jump, or of the body's skin, must not be scaled.
    const under = world.castRay({ origin: player.body.eye, direction: DOWN, mask: LEVEL });

    const { matrix, spawns } = this.#level.refit(fit, tuning);
    this.#suitAtmosphere(this.#level);
    if (fit.up !== oldFit.up) return this.#goToSpawn(0);

    const spot = new Vector3().copy(under?.point ?? feet);
    spot.applyMatrix4(old.matrix.clone().invert()).applyMatrix4(matrix);
    const distances = spawns.map((spawn) => spawn.feet.distanceTo(spot));
    const footing = footingAt(world, spot, tuning);
    this.#goToSpawn(distances.indexOf(Math.min(...distances)), footing);
  }

  /**
   * @param {number} index
   * @param {Vector3 | null} [instead] Where to stand until the next fall.
   */
  #goToSpawn(index, instead) {
    this.#spawnIndex = index;
    if (instead) this.#player?.teleport(instead);
    else this.#player?.teleport(this.spawn.feet, this.spawn.yaw);
  }
}
