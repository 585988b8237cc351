// The workload: rays, one call each.

import { microsecondsOf } from '../statistics.js';

/** Metres. */
const MAX_DISTANCE = 100;
const WARM_UP_MILLISECONDS = 300;

export class Rays {
  #world;
  #rays;

  /** `rays` holds an origin and a unit direction for each, as six numbers. */
  constructor(world, _, rays) {
    this.#world = world;
    this.#rays = rays;
    const warmUpEnd = performance.now() + WARM_UP_MILLISECONDS;
    while (performance.now() < warmUpEnd) this.runRound();
  }

  runRound() {
    const distances = new Float64Array(this.#rays.length / 6).fill(-1);
    const microseconds = microsecondsOf(() => this.#castAll(distances)) / distances.length;
    const hits = distances.filter((distance) => distance >= 0);
    return { microseconds, hitShare: hits.length / distances.length };
  }

  #castAll(distances) {
    const rays = this.#rays;
    const [origin, direction] = [0, 1].map(() => ({ x: 0.5, y: 0.5, z: 0.5 }));
    for (let i = 0, at = 0; i < distances.length; i++) {
      origin.x = rays[at++];
      origin.y = rays[at++];
      origin.z = rays[at++];
      direction.x = rays[at++];
      direction.y = rays[at++];
      direction.z = rays[at++];
      distances[i] = this.#world.castRay(origin, direction, MAX_DISTANCE);
    }
  }
}
