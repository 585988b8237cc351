import { BODIES, fallTime, isDown, stateAfter } from './support/acrobat.js';
import { expectSameAtAllRates, sceneWith, statesOf } from './support/platformer.js';
import { SKIN, eventsOf } from './support/scene.js';
import { block, sheet } from './support/shapes.js';
import { REACH, createRide, expectNear, vec } from './support/stage.js';

const POUND = { poundSpeed: 20, poundHoverDuration: 0.25 };

test.each(BODIES)('it hangs, and goes straight down: %j', async ({ heading, size }) => {
  const { run, runUntil } = await sceneWith(POUND, {
    heading,
    tuning: { ...size, jumpHeight: 2.5 },
  });
  const top = run(fallTime(2.5), { forward: 1, jump: true }).at(-1);
  expectNear(run(0.25, { crouch: true }).at(-1).y, top.y);
  expectNear(run(0.1, { crouch: false }).at(-1).y, top.y - 2);
  const steps = runUntil(isDown, { forward: 0 });
  expectNear(steps.at(-1).z, top.z);
  expect(eventsOf(steps, 'pound')).toHaveLength(1);
  expectNear(eventsOf(steps, 'land')[0].impactSpeed, 20);
});

test('a crouch that is held from the ground only tucks', async () => {
  const { run } = await sceneWith(POUND);
  expect(statesOf(run(1, { crouch: true, jump: true }))).toEqual(['jump', 'fall', 'crouch']);
});

const SLOPE = sheet([
  [-1, 0],
  [1, 4],
]);

describe.each([
  ['an edge', block(0.25, 3, 0, 2), REACH - 0.25],
  ['a steep slope', SLOPE, 1 + REACH * Math.tan(Math.atan(2) / 2)],
])('onto %s', (_, shape, aside) => {
  const create = (hz) => sceneWith(POUND, { shapes: [shape], feet: { y: 6 }, hz });

  test('it slips down to the floor, and is not flung away', async () => {
    const { run } = await create(120);
    run(0.1);
    const steps = run(1, { crouch: true });
    expectNear(steps.at(-1).z, aside, 0.01);
    expect(eventsOf(steps, 'pound')).toHaveLength(1);
  });

  test('all step rates agree', () =>
    expectSameAtAllRates(create, [
      [1, {}],
      [5, { crouch: true }],
    ]));
});

test('it comes down on the moving deck that it jumped from', async () => {
  const { run } = await createRide({ tuning: POUND }, (time) => [vec(3 * time)]);
  run(0.3, { jump: true });
  const steps = run(0.7, { crouch: true });
  expectNear(steps.at(-1).x, 3);
  expect(eventsOf(steps, 'pound')).toHaveLength(1);
});

test('it ends on the head of another body', async () => {
  const { run, world } = await sceneWith(POUND, { feet: { y: 6 } });
  world.addBody({ feet: vec() });
  run(0.1);
  const steps = run(0.6, { crouch: true });
  expectNear(steps.at(-1).y, 1.8 + 2 * SKIN);
  expect(eventsOf(steps, 'pound')).toHaveLength(1);
});

test('a throw ends it', async () => {
  const scene = await sceneWith(POUND, { feet: { y: 6 } });
  scene.run(0.1);
  expect(stateAfter(scene, { crouch: true })).toBe('groundPound');
  scene.body.addVelocity(vec(3, 3));
  expect(stateAfter(scene, {})).toBe('fall');
});
