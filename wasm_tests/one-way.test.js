import {
  BUILDS,
  PRESETS,
  box,
  createCourse,
  expectSameAtAllRates,
  mesh,
  seen,
  statesOf,
} from './support/course.js';
import { SKIN, airborneCount, combinations, eventsOf, highest } from './support/scene.js';
import { sheet } from './support/shapes.js';
import { expectNear, vec } from './support/stage.js';

const ONE_WAY = { oneWay: true };
const DROP = { crouch: true, jump: true };
const RELEASE = { crouch: false, jump: false };

const deck = (top, move) => box([-3, 3, top - 0.2, top, -3, 3], ONE_WAY, move);
const level = (y) =>
  sheet(
    [
      [-3, y],
      [3, y],
    ],
    -3,
    3,
  );
const DECKS = {
  box: [deck(1)],
  sheet: [mesh(level(1), ONE_WAY)],
  'row of tiles': [-3, 0].map((near) => box([near, near + 3, 0.8, 1, -3, 3], ONE_WAY)),
};

test.each(BUILDS)('is landed on only by a jump that clears it: %j', async ({ heading, radius }) => {
  for (const [top, end] of [
    [1.19, 1.19],
    [1.21, 0],
  ]) {
    const { run } = await createCourse({
      parts: [deck(top)],
      heading,
      tuning: { radius },
      feet: { x: 1 },
    });
    const steps = run(1, { jump: true });
    expectNear(highest(steps), 1.2 + SKIN);
    expectNear(steps.at(-1).y, end + SKIN);
    expect(eventsOf(steps, 'headBump')).toEqual([]);
  }
});

describe.each(combinations({ kind: Object.keys(DECKS), z: [0, 0.1, 0.25, 1] }))(
  'a $kind, $z m from its seam',
  ({ kind, z }) => {
    test('is dropped through', async () => {
      const { run } = await createCourse({ parts: DECKS[kind], feet: { y: 1, z } });
      const steps = [...run(0.1), ...run(0.1, DROP), ...run(1, RELEASE)];
      expect(eventsOf(steps, 'dropThrough')).toHaveLength(1);
      expect(eventsOf(steps, 'jump')).toEqual([]);
      expect(steps.at(-1)).toMatchObject({ x: 0, z, state: 'idle' });
      expectNear(steps.at(-1).y, SKIN);
    });

    test('does not catch a jump that falls short', async () => {
      const { run } = await createCourse({
        parts: DECKS[kind],
        feet: { z: z + 1.5 },
        tuning: { jumpHeight: 0.9 },
      });
      const steps = [...run(0.1, { forward: 1 }), ...run(0.7, { jump: true })];
      expectNear(highest(steps), 0.9 + SKIN);
      expectNear(steps.at(-1).z, z + 1.5 - (0.8 * 5 - 0.25));
      expectNear(steps.at(-1).y, SKIN);
    });
  },
);

test.each(PRESETS)(
  'storeys of one mesh are gone up and down one by one in $name',
  async ({ tuning }) => {
    const parts = [mesh([1, 2, 3].flatMap(level), ONE_WAY)];
    const { run } = await createCourse({ parts, tuning: { ...tuning, jumpHeight: 1.2 } });
    for (const [input, y] of [
      [{ jump: true }, 1],
      [{ jump: true }, 2],
      [DROP, 1],
      [DROP, 0],
    ]) {
      run(0.5, input);
      expectNear(run(0.6, RELEASE).at(-1).y, y + SKIN);
    }
  },
);

test('is walked through from the side, and is not there when wound to face down', async () => {
  const upsideDown = mesh(
    sheet([
      [3, 2],
      [-3, 2],
    ]),
    ONE_WAY,
  );
  const { run } = await createCourse({
    parts: [box([4, 6, 0, 1], ONE_WAY), upsideDown],
    feet: { y: 3 },
  });
  expectNear(run(1).at(-1).y, SKIN);
  const steps = run(2, { forward: 1 });
  expectNear(steps.at(-1).z, -9.75);
  expectNear(highest(steps), SKIN);
});

test('is no way through a floor that it lies on', async () => {
  const { run } = await createCourse({ parts: [deck(0)] });
  expect(eventsOf(run(1, DROP), 'dropThrough')).toEqual([]);
});

describe.each([0.3, 0.9])('a ramp of slope %f', (slope) => {
  const parts = [
    mesh(
      sheet([
        [1, 0],
        [4, 3 * slope],
        [9, 3 * slope],
      ]),
      ONE_WAY,
    ),
  ];

  test.each([30, 240])('is walked up and down at %i Hz', async (hz) => {
    const { run } = await createCourse({ parts, hz, heading: 1 });
    const up = run(1.5, { forward: 1 });
    expectNear(up.at(-1).y, 3 * slope + SKIN);
    expect(airborneCount([...up, ...run(2, { forward: -1 })])).toBe(0);
  });

  test('is dropped through, and walked out of from below', async () => {
    const { run } = await createCourse({ parts, feet: { y: 3, z: -3.5 } });
    run(1);
    expectNear(run(1, DROP).at(-1).y, SKIN);
    const out = run(1, { ...RELEASE, forward: -1 });
    expect(statesOf(out)).toEqual(['walk']);
    expectNear(highest(out), SKIN);
  });
});

test('a lift rises through a body, and picks up one that is above it', async () => {
  const lift = (top) => [deck(top, (time) => ({ y: time }))];
  expectNear(highest((await createCourse({ parts: lift(0.5) })).run(2)), SKIN);
  expectNear((await createCourse({ parts: lift(-0.5) })).run(2).at(-1).y, 1.5 + SKIN);
});

test('a lift comes down through a body', async () => {
  const steps = (await createCourse({ parts: [deck(2.5, (time) => ({ y: -time }))] })).run(3);
  expect(seen(steps)).toEqual(['idle']);
  expectNear(highest(steps), SKIN);
});

test('holds a fall at any speed, and a body that is teleported onto it in mid-drop', async () => {
  const { body, run } = await createCourse({ parts: [deck(1)], feet: { y: 9 } });
  body.setVelocity(vec(0, -900));
  expectNear(run(0.1).at(-1).y, 1 + SKIN);
  run(0.1, DROP);
  body.teleport(vec(0, 1));
  expectNear(run(0.5).at(-1).y, 1 + SKIN);
});

test.each([
  ['still', undefined],
  ['rising', (time) => ({ y: 0.2 * time, x: time })],
  ['sinking', (time) => ({ y: -0.2 * time })],
])('a %s one is the same at any rate', async (_, move) => {
  const steps = await expectSameAtAllRates({ parts: [deck(1, move)] }, [
    [6, { jump: true, forward: 0.3 }],
    [1, RELEASE],
    [4, DROP],
  ]);
  expect(steps[6].y).toBeGreaterThan(0.5);
  expectNear(steps.at(-1).y, SKIN);
});
