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
import { SKIN, distance, eventsOf, highest } from './support/scene.js';
import { block, floor, sheet } from './support/shapes.js';
import { expectBetween, expectNear, vec } from './support/stage.js';

/** Where the feet of a default body float, in water whose surface is at 0. */
const AFLOAT = -0.7 * 1.8;

const water = (traits, move) => volume([-40, 40, -20, 0], { water: true, ...traits }, move);
const POOL = { shapes: [floor(-9)], parts: [water()], feet: { y: AFLOAT - 0.1 } };
const withBank = (top) => ({ ...POOL, shapes: [floor(-9), block(2, 30, -9, top)] });

async function float(options = POOL) {
  const course = await createCourse(options);
  course.run(1);
  return course;
}

test.each(PRESETS)('a fall ends afloat and still in $name, with one splash', async ({ tuning }) => {
  const { run } = await createCourse({ ...POOL, feet: { y: 1 }, tuning });
  const steps = run(5);
  expect(statesOf(steps)).toEqual(['fall', 'swim']);
  const [splash, ...more] = eventsOf(steps, 'splash');
  const speed = Math.sqrt(2 * tuning.gravity * tuning.fallGravityScale * (1 - AFLOAT));
  expectNear(splash.impactSpeed, speed, 0.01);
  expect(more).toEqual([]);
  const plunge = (speed / 2) ** 2 / (2 * tuning.swimAcceleration);
  expectNear(Math.min(...steps.map(({ y }) => y)), AFLOAT - plunge, 0.002);
  expectNear(steps.at(-1).y, AFLOAT);
  expect(run(1).map(({ moved }) => moved)).toEqual(Array(60).fill(0));
});

test.each(BUILDS)('swims at swimSpeed, where it looks: %j', async ({ heading, radius }) => {
  const tuning = { radius, height: 5 * radius, crouchHeight: 2 * radius };
  const { run } = await createCourse({
    ...POOL,
    feet: { y: -3.5 * radius - 0.1 },
    heading,
    tuning,
  });
  for (const [input, velocity] of [
    [{ forward: 1 }, vec(0, 0, -3)],
    [{ pitch: 0.5 }, vec(0, 0, -3 * Math.cos(0.5))],
    [{ pitch: -1 }, vec(0, 1 - 3 * Math.sin(1), -3 * Math.cos(1))],
    [{ forward: 0, crouch: true }, vec(0, -2)],
    [{ crouch: false }, vec(0, 1)],
  ]) {
    expectNear(distance(run(1, input).at(-1).velocity, velocity), 0);
  }
  const rise = run(2, { jump: true });
  expectNear(highest(rise), -3.5 * radius);
  expect(statesOf(rise)).toEqual([]);
});

test.each([
  [1.25, 'walk'],
  [1.28, 'swim'],
])('in %f m of water it is in a %s', async (depth, state) => {
  const { run } = await createCourse({ ...POOL, shapes: [floor(-depth)], feet: { y: -depth } });
  expect(seen(run(1, { forward: 1 }))).toEqual([state]);
});

test.each([0.05, 0.2, 0.8])('walks into and out of the sea on a slope of %f', async (slope) => {
  const shapes = [
    sheet([
      [-20, AFLOAT + 22 * slope],
      [20, AFLOAT - 18 * slope],
    ]),
  ];
  const options = { ...POOL, shapes, feet: { y: AFLOAT + 2 * slope + 0.1 } };
  const timeline = [
    [9, { forward: 1 }],
    [18, { forward: -1 }],
  ];
  await expectSameAtAllRates(options, timeline);
  const { run } = await float(options);
  const steps = timeline.flatMap(([sixths, input]) => run(sixths / 6, input));
  expect(statesOf(steps)).toEqual(['walk', 'swim', 'walk']);
  expect(eventsOf(steps, 'land')).toEqual([]);
});

test('stays afloat against a bank that is too steep to stand on', async () => {
  const { run } = await float({
    ...POOL,
    shapes: [
      sheet([
        [-4, -9],
        [8, 9],
      ]),
    ],
  });
  const steps = run(3, { forward: 1, right: 0.3 });
  expect(statesOf(steps)).toEqual([]);
  expectNear(highest(steps), AFLOAT);
});

test.each([
  [-1, true],
  [0, true],
  [0.69, true],
  [0.71, false],
])('a bank at %f is climbed: %s', async (top, isClimbed) => {
  const { run } = await float(withBank(top));
  const steps = run(2, { forward: 1 });
  expect(statesOf(steps)).toEqual(isClimbed ? ['mantle', 'walk'] : []);
  expectNear(steps.at(-1).y, isClimbed ? top + SKIN : AFLOAT);
});

test('a ladder leads out of the water and back in', async () => {
  const ladder = box([1.9, 2, -4, 2, -0.4, 0.4], { climbable: true });
  const { run } = await float({ ...withBank(2), parts: [water(), ladder] });
  expect(statesOf(run(2.5, { forward: 1 }))).toEqual(['climb', 'mantle', 'walk']);
  expect(statesOf(run(3, { forward: -1 }))).toEqual(['climb', 'swim']);
});

test('jumps jumpHeight from the surface', async () => {
  const steps = (await float()).run(3, { jump: true });
  expectNear(highest(steps), AFLOAT + 1.2, 0.002);
  expect(statesOf(steps)).toEqual(['jump', 'fall', 'swim']);
});

test.each([vec(2, 0, 1), vec(0, 6, 0)])(
  'a current of %j carries it along the surface',
  async (wind) => {
    const { run } = await createCourse({ ...POOL, parts: [water({ wind })], feet: { y: -5 } });
    const steps = run(5);
    expectNear(distance(steps.at(-1).velocity, { ...wind, y: 0 }), 0);
    expectNear(highest(steps), AFLOAT);
  },
);

test.each([0.8, -0.8])('floats on water that rises at %f m/s', async (speed) => {
  const parts = [water({}, (time) => ({ y: speed * time }))];
  await expectSameAtAllRates({ ...POOL, parts }, [[6], [6, { forward: 1 }]]);
  const steps = (await float({ ...POOL, parts })).run(3);
  expect(statesOf(steps)).toEqual([]);
  for (const { y, time } of steps) expectNear(y, AFLOAT + speed * time);
});

test('rides a swell, never more than 3% of its height above its floating depth', async () => {
  const swell = (time) => ({ y: 0.3 * Math.sin(2 * time) });
  const steps = (await float({ ...POOL, parts: [water({}, swell)] })).run(7, { forward: 1 });
  expect(statesOf(steps)).toEqual([]);
  expectBetween(
    steps.map(({ y, time }) => y - swell(time).y - AFLOAT),
    -0.01,
    0.03 * 1.8,
  );
});

test('is the same at any rate', async () => {
  const steps = await expectSameAtAllRates({ ...withBank(0.3), feet: { y: 1, z: 9 } }, [
    [6, { forward: 1 }],
    [3, { pitch: -1 }],
    [11, { pitch: 0.8, right: 0.3 }],
    [6, { pitch: 0, jump: true }],
    [18, { jump: false }],
  ]);
  expect(seen(steps)).toEqual(['fall', 'swim', 'jump', 'fall', 'swim', 'mantle', 'walk']);
});

test.each([
  ['a teleport', ({ body }) => body.teleport(vec(35, AFLOAT))],
  ['a swimSpeed of 0', ({ body }) => body.tune({ swimSpeed: 0 })],
  ['removing the water', ({ solids }) => solids[0].remove()],
])('%s ends a swim', async (_, act) => {
  const course = await float();
  act(course);
  expect(seen(course.run(1))).toEqual(['fall', 'idle']);
});
