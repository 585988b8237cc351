import { presets } from '../web/core/index.js';
import {
  BUILDS,
  HEADINGS,
  PRESETS,
  box,
  createCourse,
  expectSameAtAllRates,
  mesh,
  seen,
  statesOf,
} from './support/course.js';
import { SKIN, distance, eventsOf, highest } from './support/scene.js';
import { block, floor, sheet } from './support/shapes.js';
import { REACH, expectNear, vec } from './support/stage.js';

const ground = (traits, move) => ({ shapes: [], parts: [box([-40, 40, -1, 0], traits, move)] });

/** A strip from 2 to 5 m ahead, flush with the floor on both sides. */
const strip = (traits) => ({
  shapes: [block(-30, 2, -1, 0), block(5, 40, -1, 0)],
  parts: [box([2, 5, -1, 0], traits)],
});

describe('ice', () => {
  test.each(PRESETS)('scales acceleration and braking in $name', async ({ tuning }) => {
    const { walkSpeed, groundAcceleration, groundBraking } = tuning;
    const { run } = await createCourse({ ...ground({ friction: 0.1 }), tuning, heading: 1 });
    const start = run(2.5, { forward: 1 }).at(-1);
    expectNear(-start.z, 2.5 * walkSpeed - walkSpeed ** 2 / (0.2 * groundAcceleration));
    const end = run(2, { forward: 0 }).at(-1);
    expectNear(start.z - end.z, walkSpeed ** 2 / (0.2 * groundBraking));
  });

  test('slows a slide less', async () => {
    const { run } = await createCourse(ground({ friction: 0.2 }));
    run(1, { forward: 1, sprint: true });
    expectNear(run(1, { crouch: true }).at(-1).velocity.z, -(8 - 0.2 * 5));
  });

  test('is crossed alike at any rate', () =>
    expectSameAtAllRates(strip({ friction: 0.05 }), [
      [3, { forward: 1 }],
      [2, { forward: 0, right: 1 }],
      [9, { right: 0 }],
    ]));
});

describe('a conveyor', () => {
  const BELT = { conveyor: vec(0, 0, -2) };

  test.each(HEADINGS)(
    'turned by %f carries an idle body, and adds to a walk and a jump',
    async (heading) => {
      const { run } = await createCourse({ ...ground(BELT), heading });
      const steps = run(1);
      expect(seen(steps)).toEqual(['idle']);
      expectNear(distance(steps.at(-1), vec(0, SKIN, -2)), 0);
      expectNear(run(1, { jump: true }).at(-1).z, -4);
      expectNear(run(1, { forward: -1 }).at(-1).velocity.z, 5 - 2);
    },
  );

  test('holds a body against a wall, and lets go when it stops', async () => {
    const { run, solids } = await createCourse({ ...ground(BELT), shapes: [block(1, 2, 0, 3)] });
    expectNear(run(1).at(-1).z, -1 + REACH);
    solids[0].setTraits({ conveyor: vec(1) });
    expectNear(run(1).at(-1).x, 1);
    solids[0].setTraits({ conveyor: vec() });
    expectNear(run(1).at(-1).x, 1);
  });

  test('carries up a slope along its surface', async () => {
    const parts = [
      mesh(
        sheet([
          [-8, -6],
          [8, 6],
        ]),
        { conveyor: vec(0, 1.2, -1.6) },
      ),
    ];
    const { run } = await createCourse({ shapes: [], parts, feet: { y: 0.1 } });
    const start = run(0.5).at(-1);
    expectNear(distance(run(1).at(-1), vec(0, start.y + 1.2, start.z - 1.6)), 0);
  });

  test('leaves nothing with a body that is teleported', async () => {
    const { body, run } = await createCourse(ground(BELT));
    run(0.5);
    body.teleport(vec(0, 9));
    expect(run(0.5).at(-1).z).toBe(0);
  });

  test.each([
    ['along', strip(BELT)],
    ['across', strip({ conveyor: vec(3) })],
    ['off its end', { shapes: [floor(-2)], parts: [box([-9, 5, -1, 0], BELT)] }],
    ['on a turntable', ground(BELT, (time) => ({ yaw: 0.5 * time }))],
  ])('carries %s alike at any rate', (_, options) =>
    expectSameAtAllRates(options, [
      [3, { forward: 1 }],
      [12, { forward: 0 }],
      [3, { forward: 1 }],
    ]),
  );
});

describe('a trampoline', () => {
  const BOUNCY = { bounceHeight: 3 };

  test.each(PRESETS)(
    'throws to bounceHeight each time in $name, whatever jump does',
    async ({ tuning }) => {
      const { run, runUntil } = await createCourse({
        ...ground(BOUNCY),
        feet: { y: 6 },
        tuning,
        hz: 120,
      });
      const bounces = (step) => eventsOf([step], 'bounce').length === 1;
      runUntil(bounces);
      for (const jump of [true, false]) {
        const steps = runUntil(bounces, { jump });
        expectNear(highest(steps), 3 + SKIN);
        expect(eventsOf(steps, 'land')).toHaveLength(1);
        expect(eventsOf(steps, 'jump')).toEqual([]);
      }
      expect(run(0.1).at(-1).state).toBe('jump');
    },
  );

  test.each(BUILDS)(
    'throws what walks onto it, and keeps its speed: %j',
    async ({ heading, radius }) => {
      const steps = (await createCourse({ ...strip(BOUNCY), heading, tuning: { radius } })).run(2, {
        forward: 1,
      });
      expect(statesOf(steps)).toEqual(['walk', 'jump', 'fall', 'walk']);
      expectNear(steps.at(-1).z, -(2 * 5 - 5 ** 2 / (2 * 50)));
    },
  );

  test.each([{ crouch: true }, { dive: true }])('throws back an acrobat with %j', async (input) => {
    const { run, runUntil } = await createCourse({
      ...ground(BOUNCY),
      feet: { y: 2 },
      tuning: presets.acrobat,
    });
    run(0.1);
    run(0.1, input);
    runUntil(({ state }) => state === 'jump', { crouch: false });
    expectNear(highest(run(0.8)), 3 + SKIN, 0.002);
  });

  test.each([
    ['in a floor', strip(BOUNCY)],
    ['under a ceiling', { ...ground(BOUNCY), shapes: [floor(3)] }],
    ['on a lift', ground(BOUNCY, (time) => ({ y: time, x: time }))],
  ])('%s is the same at any rate', (_, options) =>
    expectSameAtAllRates(options, [
      [4, { forward: 1 }],
      [12, { forward: -0.3 }],
    ]),
  );
});
