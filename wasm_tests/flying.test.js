import {
  BUILDS,
  PRESETS,
  box,
  createCourse,
  expectSameAtAllRates,
  seen,
  statesOf,
  volume,
} from './support/course.js';
import { SKIN, distance, eventsOf } from './support/scene.js';
import { block, floor } from './support/shapes.js';
import { REACH, expectNear, vec } from './support/stage.js';

const FLYING = { flying: true };
const ROOM = [floor(), floor(4), block(6, 7, 0, 4)];

test.each(PRESETS)('takes off, hovers and falls again in $name', async ({ tuning }) => {
  const { body, run } = await createCourse({ tuning });
  expect(run(0.1).at(-1).state).toBe('idle');
  body.tune(FLYING);
  const steps = [...run(1, { jump: true }), ...run(1, { jump: false })];
  expect(statesOf(steps)).toEqual(['fly']);
  expectNear(steps.at(-1).y, 10 + SKIN);
  body.tune({ flying: false });
  expect(seen(run(2))).toEqual(['fall', 'idle']);
});

test.each(BUILDS)(
  'goes where it looks, and slides along a room: %j',
  async ({ heading, radius }) => {
    const { run } = await createCourse({ shapes: ROOM, heading, tuning: { ...FLYING, radius } });
    const way = 10 * 0.5 - 10 ** 2 / (2 * 40);
    const end = run(0.5, { forward: 1, pitch: 0.4 }).at(-1);
    expectNear(distance(end, vec(0, SKIN + way * Math.sin(0.4), -way * Math.cos(0.4))), 0);
    const corner = run(2).at(-1);
    expectNear(distance(corner, vec(0, 4 - 1.8 - SKIN, -6 + radius + SKIN)), 0);
    const down = run(2, { forward: 0, crouch: true });
    expectNear(down.at(-1).y, SKIN);
    expect(seen(down)).toEqual(['fly']);
  },
);

test('goes through solids, tells of volumes, and is put out when that is turned off', async () => {
  const tuning = { ...FLYING, flyThroughSolids: true };
  const { world, body, run } = await createCourse({
    parts: [volume([2, 3, 0, 9], { water: true })],
    tuning,
    feet: { y: 1 },
  });
  world.addBox({ position: vec(0, 0, -7.25), size: vec(40, 40, 3.5) });
  const steps = run(1, { forward: 1 });
  expectNear(steps.at(-1).z, -8.75);
  expect([eventsOf(steps, 'enter').length, eventsOf(steps, 'exit').length]).toEqual([1, 1]);
  body.setVelocity(vec());
  body.tune({ flyThroughSolids: false });
  expectNear(run(0.1, { forward: 0 }).at(-1).z, -9 - REACH);
});

test('a teleport stops it dead', async () => {
  const { body, run } = await createCourse({ tuning: FLYING });
  run(1, { forward: 1 });
  body.teleport(vec(0, 5));
  expect(run(1, { forward: 0 }).at(-1)).toMatchObject({ x: 0, y: 5, z: 0, state: 'fly' });
});

test.each([
  ['in a room', { shapes: ROOM }],
  ['pushed by a wall', { parts: [box([3, 4, 0, 30], {}, (time) => ({ z: 2 * time }))] }],
])('is the same at any rate %s', (_, options) =>
  expectSameAtAllRates({ ...options, tuning: FLYING }, [
    [3, { forward: 1, pitch: 0.3 }],
    [4, { right: 1 }],
    [4, { forward: 0, right: 0 }],
    [3, { crouch: true }],
  ]),
);
