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
import {
  INSTANT,
  SKIN,
  combinations,
  distance,
  eventsOf,
  highest,
  horizontal,
} from './support/scene.js';
import { block, floor, prism, sheet, wall } from './support/shapes.js';
import { REACH, expectBetween, expectNear, turn, vec } from './support/stage.js';

const CLIMBABLE = { climbable: true };
const SPEED = 3;
const TOP = 4;

/** The wall is 2 m ahead, under a floor at TOP. */
const TOWER = [floor(), block(2, 30, 0, TOP)];
const slab = (near, top) => box([near, 2, 0, top, -0.4, 0.4], CLIMBABLE);
const strip = (near) =>
  mesh(
    sheet(
      [
        [near, 0],
        [near, TOP],
      ],
      -0.4,
      0.4,
    ),
    CLIMBABLE,
  );
const rungs = Array.from({ length: 13 }, (_, i) =>
  block(1.88, 1.92, 0.3 * i + 0.27, 0.3 * i + 0.3, -0.25, 0.25),
);
const rails = [-0.3, 0.25].map((x) => block(1.85, 1.95, 0, TOP, x, x + 0.05));

const LADDERS = {
  'a box': slab(1.9, TOP),
  'a thin box': slab(1.99, TOP),
  'a box that ends low': slab(1.9, TOP - 0.25),
  'a box that ends high': slab(1.9, TOP + 0.25),
  'a flush sheet': strip(2),
  'a proud sheet': strip(1.92),
  'rungs between rails': mesh([...rungs, ...rails].flat(), CLIMBABLE),
  'a leaning plank': mesh(
    prism(
      [
        [0.9, 0],
        [1, 0],
        [2, TOP],
        [1.9, TOP],
      ],
      -0.4,
      0.4,
    ),
    CLIMBABLE,
  ),
};
const LADDER = { shapes: TOWER, parts: [LADDERS['a box']] };
const CLIFF = { parts: [box([2, 30, 0, 20], CLIMBABLE)] };
const EACH_LADDER = combinations({ kind: Object.keys(LADDERS), hz: [30, 144] });

async function climbTo(height, options = LADDER) {
  const course = await createCourse(options);
  course.runUntil(({ y }) => y >= height, { forward: 1 }, 5);
  return { ...course, start: course.run(0.1, { forward: 0 }).at(-1) };
}

describe.each(EACH_LADDER)('$kind at $hz Hz', ({ kind, hz }) => {
  const options = { shapes: TOWER, parts: [LADDERS[kind]], hz, heading: hz / 50 };

  test('is climbed to the floor above', async () => {
    const { run } = await createCourse({ ...options, feet: { x: 0.1 } });
    const steps = run(3, { forward: 1 });
    expect(statesOf(steps)).toEqual(['walk', 'climb', 'mantle', 'walk']);
    expectNear(steps.at(-1).y, TOP + SKIN);
  });

  // A walk flies clear of a ladder that stops short of the edge, and a lip is mantled over.
  const speeds = kind.endsWith('low') ? [0.3] : [1, 0.3];
  const lip = kind.endsWith('high') ? ['walk', 'mantle'] : [];

  test.each(speeds)('is gone down by walking over its top at %f', async (forward) => {
    const { runUntil } = await createCourse({ ...options, feet: { y: TOP, z: -3 } });
    const steps = runUntil(({ y, isGrounded }) => y < 1 && isGrounded, { forward: -forward }, 9);
    expect(statesOf(steps)).toEqual([...lip, 'walk', 'climb', 'walk']);
    expect(eventsOf(steps, 'land')).toEqual([]);
    expectNear(steps.at(-1).y, SKIN);
  });

  if (hz === 30) {
    test('is the same up and down at any rate', async () => {
      const steps = await expectSameAtAllRates(options, [
        [13, { forward: 1 }],
        [3, { forward: 0 }],
        [18, { forward: -speeds[0] }],
      ]);
      expect(steps.at(-1).y).toBeLessThan(TOP - 0.1);
    });
  }
});

test.each(BUILDS)('goes every way at climbSpeed: %j', async ({ heading, radius }) => {
  const tuning = { radius, climbSpeed: 2 };
  const { run, start } = await climbTo(5, { ...CLIFF, heading, tuning });
  expectNear(start.z, -2 + radius + SKIN);
  let last = start;
  for (const [input, x, y] of [
    [{}, 0, 0],
    [{ forward: 1 }, 0, 2],
    [{ forward: -1 }, 0, -2],
    [{ forward: 0.5 }, 0, 1],
    [{ forward: 0, right: 1 }, 2, 0],
    [{ forward: 1, right: -1 }, -Math.SQRT2, Math.SQRT2],
    [{ right: 0, yaw: 0.5 }, 0, 2],
    [{ yaw: 0, pitch: -0.79 }, 0, 2],
    [{ pitch: -0.81 }, 0, -2],
  ]) {
    const end = run(1, input).at(-1);
    expectNear(distance(end, vec(last.x + x, last.y + y, start.z)), 0);
    last = end;
  }
});

test.each([
  [1.03, true],
  [1.07, false],
])('input %f rad off the wall takes hold: %s', async (yaw, holds) => {
  const { run } = await createCourse({ ...CLIFF, feet: { z: -1.6 } });
  expect(run(0.5, { forward: 1, yaw }).at(-1).state).toBe(holds ? 'climb' : 'walk');
});

test.each(PRESETS)('works in $name, with five steps to two strides', async ({ tuning }) => {
  const { run } = await climbTo(1, { ...CLIFF, tuning });
  const steps = run(3, { forward: 1 });
  const holds = (2.5 * 3 * tuning.climbSpeed) / tuning.strideLength;
  expectNear(eventsOf(steps, 'footstep').length, holds, 1);
});

test.each(HEADINGS)('climbs a cliff that is one mesh with its ground: %f', async (heading) => {
  const parts = [
    mesh(
      sheet([
        [-9, 0],
        [2, 0],
        [3, TOP],
        [30, TOP],
      ]),
      CLIMBABLE,
    ),
  ];
  const { run } = await createCourse({ shapes: [], parts, heading });
  expect(statesOf(run(3, { forward: 1 }))).toEqual(['walk', 'climb', 'mantle', 'walk']);
  expect(statesOf(run(4, { forward: -1 }))).toEqual(['climb', 'walk']);
});

test('goes round a trunk at climbSpeed', async () => {
  const { world, step, hold, run } = await createCourse({});
  world.addCylinder({ position: vec(0, 5, -3), radius: 1, height: 10, traits: CLIMBABLE });
  const start = run(1, { forward: 1 }).at(-1);
  let at = start;
  for (let i = 0; i < 60; i++) {
    hold({ forward: 0, right: 1, yaw: Math.atan2(at.x, at.z + 3) });
    at = step();
    expectNear(horizontal(at, vec(0, 0, -3)), 1 + REACH, 0.002);
  }
  expectNear(Math.atan2(at.x, at.z + 3), SPEED / (1 + REACH), 0.01);
  expectNear(at.y, start.y);
});

test.each(HEADINGS)('turns an inside corner: %f', async (heading) => {
  const parts = [mesh([...wall([-9, -2], [1, -2], 20), ...wall([1, -2], [1, 9], 20)], CLIMBABLE)];
  const { run } = await climbTo(1, { parts, heading });
  const corner = run(0.5, { right: 1 }).at(-1);
  expectNear(run(1).at(-1).y, corner.y + SPEED);
});

test.each([2, 1.96])('stops where a ladder at %f ends on a bare wall', async (near) => {
  const options = { shapes: [floor(), block(2, 9, 0, 20)], parts: [strip(near)] };
  const steps = await expectSameAtAllRates(options, [[18, { forward: 1 }]]);
  expect(seen(steps)).toEqual(['walk', 'climb']);
  expectBetween([steps.at(-1).y], TOP - 0.3, TOP);
  expectNear(steps.at(-1).y, steps.at(-3).y);
});

test.each([
  ['a ceiling', (course) => course.world.addBox({ position: vec(0, 4), size: vec(9, 1, 9) }), 3.5],
  [
    'another climber',
    ({ world }) =>
      Object.assign(world.addBody({ feet: vec(0, 3.5, -1.9 + REACH), tuning: { flying: true } })),
    3.5,
  ],
])('is held up by %s', async (_, add, height) => {
  const course = await createCourse(LADDER);
  add(course);
  const end = course.run(2, { forward: 1 }).at(-1);
  expect(end.state).toBe('climb');
  expectNear(end.y, height - 1.8 - SKIN);
});

test.each([{ sprint: true }, { jump: true }])('goes clear over the top with %j', async (input) => {
  const { run } = await createCourse({ ...LADDER, feet: { y: TOP, z: -3 } });
  expect(statesOf(run(2, { forward: -1, ...input }))).not.toContain('climb');
});

test.each(BUILDS)('jumps off at climbJumpSpeed: %j', async ({ heading, radius }) => {
  const { run, start } = await climbTo(2, { ...LADDER, heading, tuning: { radius } });
  const steps = run(0.5, { jump: true });
  expectNear(highest(steps), start.y + 1.2);
  expectNear(steps.at(-1).z, start.z + 4 * 0.5);
  expect(eventsOf(steps, 'jump')).toHaveLength(1);
});

test('crouch lets go, and it takes no hold for wallControlDuration', async () => {
  const { run, runUntil, start } = await climbTo(9, CLIFF);
  run(1 / 60, { crouch: true });
  const end = runUntil(({ state }) => state === 'climb', { crouch: false, forward: 1 }).at(-1);
  expectNear(end.time - start.time, 0.35, 1 / 50);
});

test.each([
  ['a teleport', ({ body }) => body.teleport(body.feet)],
  ['a climbSpeed of 0', ({ body }) => body.tune({ climbSpeed: 0 })],
  ['a change of traits', ({ solids }) => solids[0].setTraits({ climbable: false })],
  ['removing the ladder', ({ solids }) => solids[0].remove()],
])('%s ends a climb', async (_, act) => {
  const course = await climbTo(2);
  act(course);
  expect(seen(course.run(1))).toEqual(['fall', 'idle']);
});

describe.each([
  ['moves', (time) => ({ x: 2 * time, y: time, z: -time })],
  ['turns', (time) => ({ yaw: 0.1 * time })],
])('a tower that %s', (_, move) => {
  const parts = [
    box([-9, 9, -1, 0], {}, move),
    box([2, 30, 0, TOP], {}, move),
    { ...slab(1.9, TOP), move },
  ];
  const options = { shapes: [], parts, feet: { z: -1.5 } };

  test('carries a climber', async () => {
    const { run, start } = await climbTo(2, { ...options, tuning: INSTANT });
    const aboard = (at) => {
      const { x = 0, y = 0, z = 0, yaw = 0 } = move(at.time);
      return turn(vec(at.x - x, at.y - y, at.z - z), -yaw);
    };
    for (const at of run(2)) expectNear(distance(aboard(at), aboard(start)), 0);
  });

  test('is climbed, left and jumped off alike at any rate', async () => {
    const over = await expectSameAtAllRates(options, [
      [11, { forward: 1 }],
      [14, { forward: -1 }],
    ]);
    expect(seen(over).filter((state) => state !== 'mantle')).toEqual([
      'climb',
      'walk',
      'climb',
      'walk',
    ]);
    const off = await expectSameAtAllRates(options, [
      [4, { forward: 1 }],
      [8, { forward: 0, jump: true }],
    ]);
    expect(seen(off).slice(0, 3)).toEqual(['climb', 'wallJump', 'fall']);
  });
});
