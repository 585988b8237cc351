// What the tests of the acrobat's moves share.
import { GRAVITY } from './stage.js';

/** Headings and sizes to repeat a test with. */
export const BODIES = [
  { heading: 0, size: { radius: 0.3 } },
  { heading: 0.7, size: { radius: 0.2, height: 1.6 } },
  { heading: -2.4, size: { radius: 0.45, height: 2 } },
];

/** No steering and no braking in the air. */
export const BALLISTIC = { airAcceleration: 0, airBraking: 0 };

/** Seconds to fall, or to rise, by `height` on a plain parabola. */
export const fallTime = (height) => Math.sqrt((2 * height) / GRAVITY);

export const isDown = ({ isGrounded }) => isGrounded;
export const isIn = (wanted) => (step) => step.state === wanted;

/** The state after one more step with `input`. */
export function stateAfter({ hold, step }, input) {
  hold(input);
  return step().state;
}
