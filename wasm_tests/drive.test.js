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
import { SKIN, airborneCount, distance } from './support/scene.js';
import { block, flight, floor, sheet } from './support/shapes.js';
import { expectNear, vec } from './support/stage.js';

const STAIRS = sheet([[-9, 0], ...flight(1, 0, 0.2, 0.3, 5), [5, 1], [5, 9]]);
const LEDGE = [block(-9, 1, -1, 0), floor(-30)];
const DECK = { shapes: [], parts: [box([-9, 9, -1, 0], {}, (time) => ({ x: 3 * time }))] };

const driving =
  (velocity, options) =>
  ({ body, toWorld }) =>
    body.drive(toWorld(velocity), options);

const drive = (course, seconds, velocity, options) =>
  Array.from({ length: Math.round(60 * seconds) }, () => {
    driving(velocity, options)(course);
    return course.step();
  });

test.each(PRESETS)('takes the place of input and gravity in $name', async ({ tuning }) => {
  const course = await createCourse({ tuning });
  course.hold({ forward: 1, jump: true, dash: true });
  const steps = drive(course, 1, vec(3, 2, 1));
  expect(statesOf(steps)).toEqual(['driven']);
  expectNear(distance(steps.at(-1), vec(3, 2 + SKIN, 1)), 0);
});

test('lasts one step, and leaves its velocity', async () => {
  const course = await createCourse({});
  drive(course, 1 / 60, vec(3, 8));
  const end = course.run(0.2).at(-1);
  expect(end.state).toBe('fall');
  expectNear(distance(end.velocity, vec(3, 8 - 20 * 0.2)), 0);
});

test.each(BUILDS)('takes stairs and slides along a wall: %j', async ({ heading, radius }) => {
  const course = await createCourse({ shapes: [STAIRS], heading, tuning: { radius } });
  const steps = drive(course, 2, vec(1, 0, -4));
  expect(airborneCount(steps)).toBe(0);
  expectNear(distance(steps.at(-1), vec(2, 1 + SKIN, -5 + radius + SKIN)), 0, 0.002);
});

test.each([
  [false, 0],
  [true, -25],
])('off a ledge with gravity %s, it gains %i m/s each second', async (gravity, gain) => {
  const course = await createCourse({ shapes: LEDGE });
  const steps = drive(course, 1.5, vec(0, 0, -5), { gravity });
  expectNear(steps[89].velocity.y - steps[29].velocity.y, gain);
  expectNear(steps[89].z, -7.5);
});

test('rides its ground, and in the air is measured from the world', async () => {
  const course = await createCourse(DECK);
  expectNear(distance(drive(course, 1, vec(0, 0, -2)).at(-1), vec(3, SKIN, -2)), 0);

  // The moment of leaving a moving solid is found to within two slices of 2 mm.
  expectNear(distance(drive(course, 1, vec(0, 2)).at(-1), vec(3, 2 + SKIN, -2)), 0, 0.004);
});

test.each([
  ['climb', box([0.4, 9, 0, 9], { climbable: true })],
  ['swim', volume([-9, 9, -1, 9], { water: true })],
])('takes a body out of a %s', async (state, part) => {
  const course = await createCourse({ parts: [part] });
  const start = course.run(0.5, { forward: 1 }).at(-1);
  expect(start.state).toBe(state);
  expectNear(distance(drive(course, 0.5, vec(0, 0, 4)).at(-1), { ...start, z: start.z + 2 }), 0);
});

test('is stopped by another body', async () => {
  const course = await createCourse({});
  course.world.addBody({ feet: vec(0, 0, -2) });
  expectNear(drive(course, 0.1, vec(0, 0, -100)).at(-1).z, -2 + 0.6 + SKIN);
});

test('is dropped by a teleport', async () => {
  const { body, run } = await createCourse({});
  body.drive(vec(9));
  body.teleport(vec());
  expect(seen(run(0.1))).toEqual(['idle']);
  expect(body.feet.x).toBe(0);
});

test.each([
  ['on stairs', { shapes: [STAIRS] }, false],
  ['off a ledge', { shapes: LEDGE }, true],
  ['on a deck', DECK, false],
])('is the same at any rate %s', (_, options, gravity) =>
  expectSameAtAllRates(options, [
    [3, {}, driving(vec(1, 0, -4), { gravity })],
    [4, {}, driving(vec(1, 3, -6), { gravity })],
    [6],
  ]),
);
