import {
  BUILDS,
  HEADINGS,
  PRESETS,
  createCourse,
  expectSameAtAllRates,
  seen,
  statesOf,
  volume,
} from './support/course.js';
import { INSTANT, SKIN, distance, eventsOf, highest } from './support/scene.js';
import { floor, sheet } from './support/shapes.js';
import { expectNear, vec } from './support/stage.js';

const air = (wind, windStrength = 70, top = 90) =>
  volume([-40, 40, -9, top], { wind, windStrength });
const GLIDER = { glideSinkSpeed: 2 };

test.each(PRESETS)('a geyser lifts a body up to its speed in $name', async ({ tuning }) => {
  const steps = (await createCourse({ parts: [air(vec(0, 10))], tuning })).run(1);
  expect(statesOf(steps)).toEqual(['fall']);
  expectNear(steps.at(-1).y, 10 - 10 ** 2 / (2 * (70 - tuning.gravity)), 0.01);
});

test.each(BUILDS)('a geyser throws a body on past its top: %j', async ({ heading, radius }) => {
  const { run } = await createCourse({
    parts: [air(vec(0, 10), 70, 5)],
    heading,
    tuning: { radius },
  });
  expectNear(highest(run(1.5)), 5 - radius + 10 ** 2 / (2 * 20), 0.002);
});

test.each([
  [19, true],
  [21, false],
])('a strength of %i leaves it standing: %s', async (strength, stands) => {
  const { run } = await createCourse({ parts: [air(vec(0, 10), strength)] });
  expect(run(0.5).at(-1).isGrounded).toBe(stands);
});

test.each([
  [1, 2],
  [-1, 2 / 3],
])('a weak wind of %i m/s upward scales a jump by %f', async (y, scale) => {
  const { run } = await createCourse({ parts: [air(vec(0, y), 10)], tuning: INSTANT });
  expectNear(highest(run(1, { jump: true })), 1.2 * scale + SKIN, 0.002);
});

test.each(HEADINGS)('winds turned by %f add up, and add to the input', async (heading) => {
  const { run } = await createCourse({ parts: [air(vec(2)), air(vec(0, 0, 1))], heading });
  const blown = run(1);
  expectNear(distance(blown.at(-1).velocity, vec(2, 0, 1)), 0);
  expect(seen(blown)).toEqual(['idle']);
  expect(eventsOf(blown, 'footstep')).toEqual([]);
  expectNear(distance(run(1, { forward: 1 }).at(-1).velocity, vec(2, 0, -4)), 0);
});

test('in the air it gains speed at windStrength, and a teleport out of it is a fresh start', async () => {
  const { body, run } = await createCourse({ parts: [air(vec(6), 12)], feet: { y: 50 } });
  expectNear(run(1).at(-1).x, 6 - 6 ** 2 / (2 * 12));
  body.teleport(vec(50, 50));
  expect(run(0.5).at(-1).x).toBe(50);
});

test.each([
  [vec(0, 3), vec(0, 3)],
  [vec(4), vec(4, -2)],
  [vec(0, -1), vec(0, -3)],
])('a glider in a weak wind of %j goes at %j', async (wind, velocity) => {
  const { run } = await createCourse({ parts: [air(wind, 8)], feet: { y: 30 }, tuning: GLIDER });
  run(0.2);
  const end = run(1.5, { jump: true }).at(-1);
  expect(end.state).toBe('glide');
  expectNear(distance(end.velocity, velocity), 0);
});

test('a geyser holds a body against a ceiling with one bump, until it stops', async () => {
  const { run, solids } = await createCourse({
    shapes: [floor(), floor(4)],
    parts: [air(vec(0, 10))],
  });
  const steps = run(2, { forward: 1 });
  expectNear(steps.at(-1).y, 4 - 1.8 - SKIN);
  expect(eventsOf(steps, 'headBump')).toHaveLength(1);
  solids[0].setTraits({ wind: vec() });
  expect(run(1).at(-1).isGrounded).toBe(true);
});

test('a body runs up a slope in a faint geyser without stalling', async () => {
  const shapes = [
    sheet([
      [-10, -5],
      [30, 15],
    ]),
  ];
  const { run } = await createCourse({ shapes, parts: [air(vec(0, 1), 22)], feet: { y: 0.1 } });
  const steps = run(2, { forward: 1 });
  expectNear(steps.at(-1).z, -(2 * 5 - 5 ** 2 / (2 * 12)), 0.5);
  expect(eventsOf(steps, 'land').length).toBeLessThan(3);
});

test.each([
  ['a geyser', volume([2, 5, -1, 3], { wind: vec(0, 9) })],
  ['a slanting geyser', volume([2, 5, -1, 3], { wind: vec(3, 9, 2) })],
  ['a crosswind', volume([2, 8, -1, 9], { wind: vec(4), windStrength: 15 })],
  ['an updraught', volume([2, 12, -1, 3], { wind: vec(0, 4), windStrength: 9 })],
  ['a moving geyser', volume([2, 5, -1, 3], { wind: vec(0, 9) }, (time) => ({ z: 2 * time }))],
])('%s is crossed alike at any rate', (_, part) =>
  expectSameAtAllRates({ parts: [part], tuning: GLIDER }, [
    [4, { forward: 1 }],
    [2, { jump: true }],
    [1, { jump: false }],
    [9, { jump: true }],
  ]),
);
