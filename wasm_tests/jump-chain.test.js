import { BODIES, fallTime, isDown, stateAfter } from './support/acrobat.js';
import { sceneWith, statesOf } from './support/platformer.js';
import { eventsOf, highest } from './support/scene.js';
import { block } from './support/shapes.js';
import { JUMP, expectNear } from './support/stage.js';

const CHAIN = {
  doubleJumpHeight: 2,
  tripleJumpHeight: 3,
  tripleJumpMinSpeed: 3,
  chainJumpDuration: 0.25,
};

/** A held jump up to its landing, and `pause` seconds on the ground. */
const hop = ({ run, runUntil }, pause = 0.05) => [
  ...runUntil(isDown, { jump: true }),
  ...run(pause, { jump: false }),
];

test.each(BODIES)('three jumps in a row grow, and a fourth is plain: %j', async (body) => {
  const scene = await sceneWith(CHAIN, { heading: body.heading, tuning: body.size });
  scene.hold({ forward: 1 });
  const hops = [JUMP, 2, 3, JUMP].map((height) => {
    const steps = hop(scene);
    expectNear(highest(steps) - steps.at(-1).y, height);
    expect(eventsOf(steps, 'jump')).toHaveLength(1);
    return statesOf(steps).join(' ');
  });
  expect(hops).toEqual([
    'jump fall walk',
    'doubleJump fall walk',
    'tripleJump walk',
    'jump fall walk',
  ]);
});

test.each([
  [0.249, 'doubleJump'],
  [0.251, 'jump'],
])('a jump %f s after the landing is a %s', async (delay, state) => {
  const scene = await sceneWith(CHAIN);
  scene.run(0.5, { jump: true });
  scene.hold({ jump: false });
  scene.step(0.25);
  scene.step(2 * fallTime(JUMP) + delay - 0.75);
  expect(stateAfter(scene, { jump: true })).toBe(state);
});

test.each([
  [3.01, 'tripleJump'],
  [2.99, 'jump'],
])('at %f m/s the third jump is a %s', async (walkSpeed, state) => {
  const scene = await sceneWith(CHAIN, { tuning: { walkSpeed } });
  scene.hold({ forward: 1 });
  hop(scene);
  hop(scene);
  expect(stateAfter(scene, { jump: true })).toBe(state);
});

test('a press just before the landing goes on with the chain', async () => {
  const { run } = await sceneWith(CHAIN);
  run(0.5, { jump: true });
  run(0.1, { jump: false });
  expect(statesOf(run(0.2, { jump: true }))).toEqual(['doubleJump']);
});

test('letting go cuts the second jump, and not the third', async () => {
  const scene = await sceneWith(CHAIN, { tuning: { jumpReleaseScale: 0 } });
  scene.hold({ forward: 1 });
  const taps = [0, 1, 2].map(() => {
    scene.run(0.1, { jump: true });
    return highest(scene.runUntil(isDown, { jump: false }));
  });
  expect(taps[1]).toBeLessThan(1);
  expectNear(taps[2], 3, 0.003);
});

test('a fall between two jumps breaks the chain', async () => {
  const scene = await sceneWith(CHAIN, {
    shapes: [block(-1, 3, 0, 1)],
    feet: { y: 1 },
    tuning: { chainJumpDuration: 5 },
  });
  scene.hold({ forward: 1 });
  expect(hop(scene, 0.8).at(-1).y).toBeLessThan(0.01);
  expect(stateAfter(scene, { jump: true })).toBe('jump');
});

test('a teleport breaks the chain', async () => {
  const scene = await sceneWith(CHAIN);
  hop(scene);
  scene.body.teleport({ x: 0, y: 0, z: 0 });
  expect(stateAfter(scene, { jump: true })).toBe('jump');
});
