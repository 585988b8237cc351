// Times steps with a browser's clock, which may tick only once a millisecond. One step can read
// as 0 or as 1 ms, but those errors cancel in a sum, so a figure waits until its sum is long enough.

/** Milliseconds of stepping in a figure, at least: 25 ticks of the coarsest clock. */
const MIN_MEASURED = 25;
/** Milliseconds between figures, at least, so that they can be read. */
const MIN_INTERVAL = 500;

/** Milliseconds of each frame that fixed steps may take. It leaves a 60 Hz frame time to draw. */
const FRAME_BUDGET = 12;
/** The weight of the newest step in a running average of their cost. */
const RESPONSE = 0.2;

export class StepMeter {
  /** Milliseconds a step, or null before the first figure. */
  stepTime = /** @type {number | null} */ (null);
  #now;
  #startedAt = 0;
  #figureAt = 0;
  #measured = 0;
  #steps = 0;
  #recent = FRAME_BUDGET;

  /** @param {() => number} now In milliseconds. */
  constructor(now) {
    this.#now = now;
    this.reset();
  }

  /** How many steps fit in a frame. More would make the next frame later, and it would need more yet. */
  get stepsPerFrame() {
    return Math.max(Math.floor(FRAME_BUDGET / this.#recent), 1);
  }

  /** For when the work of a step has changed. */
  reset() {
    this.stepTime = null;
    this.#recent = FRAME_BUDGET;
    this.#beginFigure();
  }

  start = () => {
    this.#startedAt = this.#now();
  };

  stop = () => {
    const now = this.#now();
    const duration = now - this.#startedAt;
    this.#recent += RESPONSE * (duration - this.#recent);
    this.#measured += duration;
    this.#steps++;
    if (this.#measured < MIN_MEASURED || now - this.#figureAt < MIN_INTERVAL) return;
    this.stepTime = this.#measured / this.#steps;
    this.#beginFigure();
  };

  #beginFigure() {
    this.#figureAt = this.#now();
    this.#measured = this.#steps = 0;
  }
}
