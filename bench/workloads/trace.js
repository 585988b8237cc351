import { DT } from '../body.js';

/** What was read back from each body-step of a round, kept to be added up after the clock stops. */
export class Trace {
  constructor(bodySteps) {
    // Filled, so that the memory is paged in before the clock starts.
    this.x = new Float64Array(bodySteps).fill(NaN);
    this.y = this.x.slice();
    this.z = this.x.slice();
    this.grounded = new Uint8Array(bodySteps).fill(0);
    this.respawned = this.grounded.slice();
  }

  record(at, x, y, z, isGrounded) {
    this.x[at] = x;
    this.y[at] = y;
    this.z[at] = z;
    this.grounded[at] = isGrounded ? 1 : 0;
  }

  /** `speed` is the horizontal distance that a body walked in a second, on average. */
  summarize(bodyCount) {
    const { x, z, grounded, respawned } = this;
    let metres = 0;
    for (let to = bodyCount; to < x.length; to++) {
      const from = to - bodyCount;
      if (respawned[from]) continue;
      metres += Math.hypot(x[to] - x[from], z[to] - z[from]);
    }
    const groundedShare = grounded.reduce((sum, flag) => sum + flag, 0) / grounded.length;
    return { speed: metres / (DT * (x.length - bodyCount)), groundedShare };
  }
}
