// The workload: a crowd wandering through a scene, timed a round at a time.

import { STEPS_PER_SECOND } from '../body.js';
import { wander } from '../paths.js';
import { Trace } from './trace.js';

/** A round is at least this many body-steps and at least a second of game time. */
const BODY_STEPS_PER_ROUND = 6000;
/** In the length of a round, a moving box counts as this much of a body. */
const MOVER_WEIGHT = 0.05;
/** Engines drift apart on the same input. Starting afresh keeps them on the same ground. */
const STEPS_PER_LIFE = 10 * STEPS_PER_SECOND;
/** Long enough for V8 to have optimised the JavaScript and WebAssembly of the fastest engine. */
const WARM_UP_MILLISECONDS = 300;

export class BodySteps {
  #world;
  #scene;
  #bodies;
  #stepsPerRound;
  #paths;
  #stepsTaken;

  /** `world` comes from an engine's `createWorld(scene)`. */
  constructor(world, scene, bodyCount) {
    this.#world = world;
    this.#scene = scene;
    this.#bodies = Array.from({ length: bodyCount }, () => world.addBody(scene.spawns[0]));
    const movesPerStep =
      bodyCount + MOVER_WEIGHT * scene.boxes.filter((box) => box.isMoving).length;
    this.#stepsPerRound = Math.max(
      Math.ceil(BODY_STEPS_PER_ROUND / movesPerStep),
      STEPS_PER_SECOND,
    );

    const warmUpEnd = performance.now() + WARM_UP_MILLISECONDS;
    this.#restart('warm-up');
    while (performance.now() < warmUpEnd) this.runRound(STEPS_PER_SECOND / 4);
    this.#restart('timed');
  }

  /** Takes the crowd further along its paths. Returns the time taken and the work done. */
  runRound(stepCount = this.#stepsPerRound) {
    const bodyCount = this.#bodies.length;
    const bodySteps = stepCount * bodyCount;
    const wishes = Array.from(
      { length: bodySteps },
      (_, i) => this.#paths[i % bodyCount].next().value,
    );
    const trace = new Trace(bodySteps);

    const start = performance.now();
    for (let at = 0; at < bodySteps; at += bodyCount) this.#step(wishes, trace, at);
    const microseconds = (1000 * (performance.now() - start)) / bodySteps;

    return { microseconds, ...trace.summarize(bodyCount) };
  }

  dispose() {
    for (const body of this.#bodies) body.remove();
  }

  #restart(seed) {
    this.#paths = this.#bodies.map((_, i) => wander(`${seed} ${i}`));
    this.#stepsTaken = 0;
    this.#bodies.forEach((_, i) => this.#respawn(i));
  }

  #step(wishes, trace, at) {
    const bodies = this.#bodies;
    for (let i = 0; i < bodies.length; i++) bodies[i].drive(wishes[at + i]);
    this.#world.step();

    const isLifeOver = ++this.#stepsTaken % STEPS_PER_LIFE === 0;
    for (let i = 0; i < bodies.length; i++) {
      bodies[i].report(trace, at + i);
      if (isLifeOver || trace.y[at + i] < this.#scene.fallenOutY) {
        this.#respawn(i);
        trace.respawned[at + i] = 1;
      }
    }
  }

  /** The spawn follows from the clock alone, so engines agree on it whoever has fallen out. */
  #respawn(i) {
    const { spawns } = this.#scene;
    const life = Math.floor(this.#stepsTaken / STEPS_PER_LIFE);
    this.#bodies[i].teleport(spawns[(i + life) % spawns.length]);
  }
}
