// Spaces that report who enters and leaves them.
import { combinations } from './support/scene.js';
import { floor } from './support/shapes.js';
import {
  RADIUS,
  WALK,
  about,
  createRide,
  createStage,
  expectBetween,
  vec,
} from './support/stage.js';

const SHAPES = {
  box: { size: vec(2, 2, 2) },
  sphere: { radius: 1 },
  cylinder: { radius: 1, height: 2 },
};

const crossings = (steps) =>
  steps.flatMap(({ events, time }) =>
    events.filter((event) => 'volume' in event).map((event) => ({ ...event, time })),
  );
const types = (steps) => crossings(steps).map(({ type }) => type);

async function createRoom(hz, tuning) {
  const stage = await createStage({ shapes: [floor()], hz });
  return { ...stage, body: stage.addBody(vec(), tuning) };
}

test.each(combinations({ shape: Object.keys(SHAPES), hz: [30, 144] }))(
  'a walker enters a $shape in the step that it touches it, and leaves likewise, at $hz Hz',
  async ({ shape, hz }) => {
    const { world, run } = await createRoom(hz);
    const volume = world.addVolume({ position: vec(0, 1, -3.01), ...SHAPES[shape] });
    const steps = run(2, { forward: 1 });
    const [enter, exit] = crossings(steps);
    expect(types(steps)).toEqual(['enter', 'exit']);
    expect(enter.volume).toBe(volume);
    expect(exit.volume).toBe(volume);
    expectBetween(
      [enter.time - (2.01 - RADIUS) / WALK, exit.time - (4.01 + RADIUS) / WALK],
      0,
      1 / hz,
    );
  },
);

test.each(combinations({ hz: [10, 60], speed: [90, 900] }))(
  'neither a body nor a thin volume at $speed m/s skips the other at $hz Hz',
  async ({ hz, speed }) => {
    const runner = await createRoom(hz, { walkSpeed: speed });
    runner.world.addVolume({ position: vec(0, 1, -5.2), size: vec(2, 2, 0.001) });
    expect(types(runner.run(0.1, { forward: 1 }))).toEqual(['enter', 'exit']);

    const stander = await createRoom(hz);
    stander.addMover('volume', vec(0.001, 2, 2), (t) => [vec(speed * t - 5.2, 1)]);
    stander.addMover('volume', vec(0.001, 2, 2), (t) => [vec(speed * t - 5.2, 1, 1.4)]);
    expect(types(stander.run(0.1))).toEqual(['enter', 'exit']);
  },
);

test.each([0.1, 0.5, 1.5, 3])(
  'a beam that swings %f rad in a step meets a body near its tip',
  async (angle) => {
    const { addMover, step } = await createRoom(60);
    addMover('volume', vec(20, 1, 0.01), (t) => [vec(-9.9, 1), about('y', angle * (60 * t - 0.5))]);
    expect(types([step()])).toEqual(['enter', 'exit']);
  },
);

test.each([30, 144])(
  'a rider stays in a volume that travels with its deck at %d Hz',
  async (hz) => {
    const { addMover, run } = await createRide({ hz }, (t) => [vec(60 * t)]);
    addMover('volume', vec(0.2, 1, 0.2), (t) => [vec(60 * t, 1)]);
    addMover('volume', vec(0.2, 1, 0.2), (t) => [vec(60 * t - 0.5, 1)]);
    addMover('volume', vec(0.2, 1, 0.2), (t) => [vec(60 * t + 0.5, 1)]);
    expect(types(run(1))).toEqual(['enter']);
  },
);

test('a rider is carried through a still volume', async () => {
  const { world, run } = await createRide({}, (t) => [vec(200 * t)]);
  world.addVolume({ position: vec(15, 1), size: vec(0.01, 1, 1) });
  expect(types(run(0.5))).toEqual(['enter', 'exit']);
});

test.each([
  ['the volume is removed', ({ volume }) => volume.remove()],
  ['the volume is teleported', ({ volume }) => volume.teleport(vec(9))],
  ['the volume changes layer', ({ volume }) => (volume.layer = 0)],
  ['the body stops minding its layer', ({ body }) => (body.collidesWith = 1)],
])('a body leaves once when %s', async (_, change) => {
  const { world, body, run } = await createRoom(60);
  const volume = world.addVolume({ position: vec(), radius: 2, layer: 4 });
  expect(types(run(0.1))).toEqual(['enter']);
  change({ volume, body });
  const steps = run(0.1);
  expect(types(steps)).toEqual(['exit']);
  expect(crossings(steps)[0].volume).toBe(volume);
});

test('a teleport leaves one volume and enters another, and meets none between', async () => {
  const stage = await createStage({ shapes: [floor()] });
  const body = stage.addBody(vec());
  for (const x of [0, 5, 10]) stage.world.addVolume({ position: vec(x), radius: 1, userData: x });
  stage.run(0.1);
  body.teleport(vec(10));
  expect(crossings(stage.run(0.1)).map(({ type, volume }) => [type, volume.userData])).toEqual([
    ['enter', 10],
    ['exit', 0],
  ]);
});
