import { presets } from '../web/core/index.js';
import { expectSameAtAllRates, press, sceneWith, statesOf } from './support/platformer.js';
import { airborneCount, combinations, highest } from './support/scene.js';
import { block, flight, sheet, wall } from './support/shapes.js';
import { JUMP, REACH, WALK, expectBetween, expectNear, vec } from './support/stage.js';

const DASH = { dashSpeed: 20, dashDuration: 0.2, dashCooldownDuration: 0.3 };
const LENGTH = 4;
const HIGH = { feet: { y: 50 } };
const dashes = (steps) => statesOf(steps).filter((state) => state === 'dash').length;

test.each(combinations({ y: [0.002, 30], heading: [0, 2] }))(
  'goes its length, level, the way the body faces: %j',
  async ({ y, heading }) => {
    const { run } = await sceneWith(DASH, { feet: { y }, heading });
    const steps = run(0.2, { dash: true });
    expectNear(-steps.at(-1).z, LENGTH);
    expectBetween(
      steps.map((step) => step.y),
      y - 0.001,
      y + 0.001,
    );
    steps.push(...run(1));
    expectNear(-steps.at(-1).z, LENGTH);
    expect(dashes(steps)).toBe(1);
  },
);

test('follows the input that it began with, and ends at the speed of the gait', async () => {
  const { run } = await sceneWith(DASH, { ...HIGH, tuning: { airAcceleration: 0 } });
  run(0.1, { dash: true, right: 0.3 });
  const { x, z } = run(0.6, { right: 0, forward: 1 }).at(-1);
  expectNear(x, LENGTH + 0.5 * WALK);
  expectNear(z, 0);
});

test.each([
  [0.375, 1],
  [0.4, 2],
])('a second press at %f s, with the cooldown over at 0.5 s, makes %i', async (time, count) => {
  const { run } = await sceneWith(DASH);
  const steps = [...run(0.1, { dash: true }), ...run(time - 0.1, { dash: false })];
  steps.push(...run(0.6 - time, { dash: true }));
  expect(dashes(steps)).toBe(count);
  expectNear(-steps.at(-1).z, LENGTH + ((count - 1) * LENGTH) / 2);
});

test.each([0, 1, 2])('works %i times in the air between landings', async (airDashCount) => {
  const scene = await sceneWith({ ...DASH, airDashCount, jumpHeight: 40 });
  for (let round = 0; round < 2; round++) {
    scene.runUntil(({ isGrounded }) => isGrounded);
    press(scene, 'jump', 1);
    expect(dashes([1, 2, 3].flatMap(() => press(scene, 'dash', 0.5)))).toBe(airDashCount);
  }
});

test('is cut short by a jump, which gains no speed from it', async () => {
  const { run } = await sceneWith(DASH, { tuning: { airBraking: 0 } });
  run(0.1, { dash: true });
  const steps = run(0.5, { jump: true });
  expectNear(highest(steps), JUMP + 0.002);
  expectNear(-steps.at(-1).z, LENGTH / 2 + 0.5 * WALK);
});

test.each([
  ['airJump', { airJumpCount: 1 }],
  ['wallJump', { wallJumpHeight: 1 }],
  ['wallKick', { wallKickHeight: 1 }],
])('is cut short at a wall by %s', async (state, tuning) => {
  const { run } = await sceneWith(DASH, { ...HIGH, shapes: [block(1, 2, 0, 60)], tuning });
  run(0.05, { dash: true });
  expect(statesOf(run(0.05, { jump: true }))).toEqual([state]);
});

test('is ended by a throw, and replaces one that came just before it', async () => {
  const { run, body } = await sceneWith(DASH, { ...HIGH, tuning: { airBraking: 0 } });
  body.addVelocity(vec(0, 1, 0));
  expect(run(0.1, { dash: true }).at(-1).state).toBe('dash');
  body.setVelocity(vec(9, 0, 0));
  expectNear(run(0.1).at(-1).x, 0.9);
});

test.each([0.2, -0.2])('keeps its length and its footing on stairs of %f m', async (rise) => {
  const shapes = [sheet([[-1, 5], ...flight(0.5, 5, rise, 0.3, 20)])];
  const { run } = await sceneWith(DASH, { shapes, feet: { y: 5 } });
  const steps = run(0.2, { dash: true });
  expectNear(-steps.at(-1).z, LENGTH);
  expect(airborneCount(steps)).toBe(0);
});

test('stays level off a ledge, and stops at a thin wall', async () => {
  const shapes = [block(-1, 1, 0, 5), wall([-9, -30], [9, -30], 9)];
  const { run } = await sceneWith(DASH, { shapes, feet: { y: 5 }, tuning: { dashSpeed: 500 } });
  const { y, z } = run(0.2, { dash: true }).at(-1);
  expectNear(y, 5.002);
  expectNear(-z, 30 - REACH);
});

test('has its cooldown and count dropped by a teleport', async () => {
  const scene = await sceneWith(DASH, HIGH);
  scene.run(0.25, { dash: true });
  scene.body.teleport(vec(0, 50, 0));
  expect(dashes(press(scene, 'dash', 0.05))).toBe(1);
});

test.each([
  ['open ground', []],
  ['stairs', [sheet([...flight(1, 0, 0.2, 0.35, 12), [30, 2.4]])]],
  ['a wall at an angle', [wall([-9, 3], [9, -12], 9)]],
  [
    'a ramp',
    [
      sheet([
        [1, 0],
        [5, 2],
        [5, 0],
      ]),
    ],
  ],
  [
    'a steep slope',
    [
      sheet([
        [5, 0],
        [8, 6],
      ]),
    ],
  ],
  ['a ledge', [block(6, 30, 0, 0.8)]],
])('is the same at any step rate, into %s', async (_, shapes) => {
  const steps = await expectSameAtAllRates(
    (hz) => sceneWith({ ...presets.firstPerson, ...DASH }, { shapes, hz, heading: 0.6 }),
    [
      [2, { dash: true, forward: 1 }],
      [1, { dash: false, jump: true }],
      [6, { dash: true }],
    ],
  );
  expect(dashes(steps)).toBe(2);
});
