import { SPEED, STEPS_PER_SECOND } from './body.js';
import { createRandom } from '../test_support/random.js';

const SECONDS_BETWEEN_TURNS = [0.4, 1.6];
const SECONDS_BETWEEN_JUMPS = [2, 8];
const LARGEST_TURN = 2;

/**
 * An endless wandering path, as one wish per step: `{ yaw, velocityX, velocityZ, jump }`.
 * The heading is given both ways, so that no engine pays to convert it to the form it takes.
 */
export function* wander(seed) {
  const random = createRandom(seed);
  const stepsOf = (seconds) => Math.ceil(random(...seconds) * STEPS_PER_SECOND);

  let yaw = random(-Math.PI, Math.PI);
  // A random share of the first wait, or a crowd would start with seconds of no jumping at all.
  let stepsToJump = Math.ceil(random(0, stepsOf(SECONDS_BETWEEN_JUMPS)));
  for (;;) {
    const [velocityX, velocityZ] = [-SPEED * Math.sin(yaw), -SPEED * Math.cos(yaw)];
    const walk = { yaw, velocityX, velocityZ, jump: false };
    for (let steps = stepsOf(SECONDS_BETWEEN_TURNS); steps > 0; steps--) {
      if (stepsToJump-- > 0) {
        yield walk;
      } else {
        stepsToJump = stepsOf(SECONDS_BETWEEN_JUMPS);
        yield { yaw, velocityX, velocityZ, jump: true };
      }
    }
    yaw = (yaw + random(-LARGEST_TURN, LARGEST_TURN)) % (2 * Math.PI);
  }
}
