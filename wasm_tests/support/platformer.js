// What the tests of the platformer's moves share.
import { INSTANT, RATES, createScene, distance } from './scene.js';
import { block, floor } from './shapes.js';
import { GRAVITY, JUMP, REACH, WALK } from './stage.js';

/** Plain parabolas and instant steering. */
export const PLAIN = { ...INSTANT, gravity: GRAVITY, jumpHeight: JUMP, walkSpeed: WALK };

/** A wall that a body at the origin faces and touches. */
export const WALL = block(REACH, 5, 0, 60);

/** A scene at 120 Hz with a floor, whose body has `move` on top of the plain tuning. */
export const sceneWith = (move, { shapes = [], tuning, ...options } = {}) =>
  createScene({
    hz: 120,
    shapes: [floor(), ...shapes],
    tuning: { ...PLAIN, ...move, ...tuning },
    ...options,
  });

export { statesOf } from './course.js';

/** A new press of `button`, held for `seconds`. A step with it up comes first. */
export const press = ({ run, step, hold }, button, seconds, input) => {
  hold({ [button]: false });
  return [step(), ...run(seconds, { ...input, [button]: true })];
};

/**
 * Plays [sixths of a second, input] pairs at every rate, and expects the feet and the eye within
 * 1 cm after each sixth. Returns the steps of the fastest rate.
 */
export async function expectSameAtAllRates(create, timeline) {
  const runs = [];
  for (const hz of RATES) {
    const { run, world } = await create(hz);
    runs.push(
      timeline.flatMap(([count, input]) => Array.from({ length: count }, () => run(1 / 6, input))),
    );
    world.dispose();
  }
  const ends = runs.map((beats) => beats.map((steps) => steps.at(-1)));
  const apart = (a, b) => Math.max(distance(a, b), a.eye ? distance(a.eye, b.eye) : 0);
  const spreads = ends.flatMap((a) => ends.flatMap((b) => a.map((end, i) => apart(end, b[i]))));
  expect(Math.max(...spreads)).toBeLessThan(0.01);
  return runs.at(-1).flat();
}
