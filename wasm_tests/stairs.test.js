import {
  INSTANT,
  SKIN,
  airborneCount,
  combinations,
  createScene,
  eventsOf,
  highest,
} from './support/scene.js';
import { block, degrees, flight, floor, prism, sheet } from './support/shapes.js';

const stairs = (rise, run, count = 10) =>
  sheet([[-30, 0], ...flight(1, 0, rise, run, count), [60, count * rise]]);
const stackedStairs = (rise, run, count = 10) => [
  ...floor(),
  ...Array.from({ length: count }, (_, i) =>
    block(1 + i * run, 60, i * rise, (i + 1) * rise),
  ).flat(),
];
const openStairs = (rise, run, count = 10) => [
  ...floor(),
  ...Array.from({ length: count }, (_, i) =>
    block(
      1 + i * run,
      i === count - 1 ? 60 : 1.03 + (i + 1) * run,
      (i + 1) * rise - 0.04,
      (i + 1) * rise,
    ),
  ).flat(),
];

const FLIGHTS = [
  [0.18, 0.28],
  [0.25, 0.35],
  [0.35, 0.3],
  [0.2, 0.15],
  [0.05, 0.6],
];
const WAYS = combinations({
  flight: FLIGHTS,
  build: [stairs, stackedStairs, openStairs],
  pace: [
    [1, 240, 0],
    [4, 60, 0],
    [4, 60, 60],
    [9, 30, 25],
  ],
});

test.each(WAYS)(
  'climbs $flight of $build with speed, rate and yaw $pace',
  async ({ flight: [rise, run], build, pace: [walkSpeed, hz, angle] }) => {
    const { runUntil } = await createScene({
      shapes: [build(rise, run)],
      tuning: { ...INSTANT, walkSpeed },
      hz,
      heading: 0.5,
    });
    const steps = runUntil(({ z }) => -z > 2 + 10 * run, { forward: 1, yaw: degrees(angle) });
    const end = steps.at(-1);
    expect(airborneCount(steps)).toBe(0);
    expect(end.y).toBeCloseTo(10 * rise + SKIN, 3);
    expect(-end.z).toBeCloseTo(walkSpeed * end.time * Math.cos(degrees(angle)), 2);
    expect(-end.x).toBeCloseTo(walkSpeed * end.time * Math.sin(degrees(angle)), 2);
  },
);

test.each(WAYS)(
  'descends $flight of $build with speed, rate and yaw $pace',
  async ({ flight: [rise, run], build, pace: [walkSpeed, hz, angle] }) => {
    const start = -2 - 10 * run;
    const { runUntil } = await createScene({
      shapes: [build(rise, run)],
      feet: { y: 10 * rise, z: start },
      tuning: { ...INSTANT, walkSpeed },
      hz,
      heading: 0.5,
    });
    const steps = runUntil(({ z }) => z > 0, { forward: -1, yaw: degrees(angle) });
    const end = steps.at(-1);
    expect(airborneCount(steps)).toBe(0);
    expect(end.y).toBeCloseTo(SKIN, 3);
    expect(end.z - start).toBeCloseTo(walkSpeed * end.time * Math.cos(degrees(angle)), 2);
  },
);

test.each(combinations({ flight: FLIGHTS, share: [0, 0.2, 0.4, 0.6, 0.8] }))(
  'stays where it is put, $share across a tread of $flight',
  async ({ flight: [rise, tread], share }) => {
    const z = -1 - (4 + share) * tread;
    const { run } = await createScene({
      shapes: [stairs(rise, tread)],
      feet: { y: 7.5 * rise, z },
    });
    run(0.5);
    const steps = run(3);
    expect(airborneCount(steps)).toBe(0);
    expect(Math.abs(steps.at(-1).z - z)).toBeLessThan(1e-3);
  },
);

const OBSTACLES = {
  step: (height) => block(1, 9, 0, height),
  chamfer: (height) =>
    prism([
      [1, 0],
      [9, 0],
      [9, height],
      [1 + height / 2, height],
    ]),
  board: (height) =>
    sheet([
      [1, 0],
      [1, height],
    ]),
  pipe: (height) =>
    prism(
      Array.from({ length: 16 }, (_, i) => [
        1.2 + (height / 2) * Math.sin((i * Math.PI) / 8),
        (height / 2) * (1 - Math.cos((i * Math.PI) / 8)),
      ]),
    ),
};

test.each(
  combinations({
    kind: Object.keys(OBSTACLES),
    height: [0.03, 0.2, 0.3, 0.35],
    pace: [
      [0.1, 240],
      [0.3, 60],
      [2, 240],
      [8, 30],
    ],
  }),
)(
  'walks over a $kind $height m high with speed and rate $pace',
  async ({ kind, height, pace: [walkSpeed, hz] }) => {
    const { runUntil } = await createScene({
      shapes: [floor(), OBSTACLES[kind](height)],
      feet: { z: -0.6 },
      tuning: { ...INSTANT, walkSpeed },
      hz,
      heading: 2.2,
    });
    const steps = runUntil(({ z }) => z < -1.9, { forward: 1 });
    expect(airborneCount(steps)).toBe(0);
    expect(-steps.at(-1).z).toBeCloseTo(0.6 + walkSpeed * steps.at(-1).time, 2);
  },
);

test.each([0.2, 0.3, 0.35])(
  'creeps up a step %f m high by a twentieth of a millimetre at a time',
  async (height) => {
    const { run } = await createScene({
      shapes: [floor(), block(1, 9, 0, height)],
      feet: { z: -0.69 },
      tuning: { ...INSTANT, walkSpeed: 0.012 },
      hz: 240,
    });
    const end = run(8, { forward: 1 }).at(-1);
    expect(-end.z).toBeCloseTo(0.69 + 8 * 0.012, 3);
    expect(end.y).toBeGreaterThan(0.1);
  },
);

/** The top 15% of the pipe is level enough to be a ramp, so its step is only as high as the rest. */
const isTooHigh = ({ kind, limits: [stepHeight, height] }) =>
  (kind === 'pipe' ? 0.85 : 1) * height > stepHeight;

test.each(
  combinations({
    kind: Object.keys(OBSTACLES),
    limits: [
      [0.35, 0.37],
      [0.35, 0.45],
      [0.35, 0.6],
      [0.1, 0.15],
      [0, 0.05],
    ],
    walkSpeed: [1, 6, 20],
  }).filter(isTooHigh),
)(
  'stops at a $kind with step height and height $limits, at $walkSpeed m/s',
  async ({ kind, limits: [stepHeight, height], walkSpeed }) => {
    const { run } = await createScene({
      shapes: [floor(), OBSTACLES[kind](height)],
      tuning: { ...INSTANT, walkSpeed, stepHeight },
      heading: 0.9,
    });
    const steps = run(2, { forward: 1 });
    expect(highest(steps)).toBeLessThan(SKIN + 1e-3);
    expect(-steps.at(-1).z).toBeLessThan(1.2);
    expect(steps.at(-1).moved).toBeLessThan(1e-5);
  },
);

test.each([0.01, 0.03])(
  'does not climb a wall whose courses are set back %f m',
  async (setback) => {
    const { run } = await createScene({
      shapes: [stackedStairs(0.25, setback, 20)],
      tuning: INSTANT,
    });
    expect(highest(run(2, { forward: 1 }))).toBeLessThan(0.01);
    const jumps = Array.from({ length: 5 }, () => [
      ...run(0.9, { jump: true }),
      ...run(0.1, { jump: false }),
    ]).flat();
    expect(highest(jumps)).toBeLessThan(1.21);
  },
);

test.each(
  combinations({
    clearance: [0.01, 0.08],
    pace: [
      [3, 60],
      [8, 30],
      [0.5, 240],
    ],
  }),
)(
  'takes a step under a ceiling that leaves $clearance m, with speed and rate $pace',
  async ({ clearance, pace: [walkSpeed, hz] }) => {
    const { runUntil } = await createScene({
      shapes: [floor(), block(1, 9, 0, 0.25), floor(0.25 + 1.8 + clearance)],
      tuning: { ...INSTANT, walkSpeed },
      hz,
    });
    const end = runUntil(({ z }) => z < -2, { forward: 1 }).at(-1);
    expect(-end.z).toBeCloseTo(walkSpeed * end.time, 2);
  },
);

test('backs away from a step that has no head room', async () => {
  const { run } = await createScene({
    shapes: [floor(), block(1, 9, 0, 0.25), floor(1.95)],
    tuning: INSTANT,
  });
  const pushing = run(2, { forward: 1 });
  expect(-pushing.at(-1).z).toBeLessThan(1);
  expect(pushing.at(-1).moved).toBeLessThan(1e-5);
  expect(run(1, { forward: -1 }).at(-1).z).toBeGreaterThan(4);
});

test.each([-3, 0, 3])('climbs stairs while pressing on a wall that leans %i°', async (lean) => {
  const top = 0.5 + 6 * Math.tan(degrees(lean));
  const side = [
    [0.5, 0, 5],
    [0.5, 0, -20],
    [top, 6, -20],
    [0.5, 0, 5],
    [top, 6, -20],
    [top, 6, 5],
  ].flat();
  const { run } = await createScene({ shapes: [stairs(0.2, 0.3), side], tuning: INSTANT });
  const steps = run(1.5, { forward: 1, yaw: degrees(-30) });
  expect(airborneCount(steps)).toBe(0);
  expect(-steps.at(-1).z / (1.5 * 5 * Math.cos(degrees(30)))).toBeCloseTo(1, 1);
});

describe.each(combinations({ depth: [0.4, 1, 3], walkSpeed: [0.5, 2, 5, 12], hz: [30, 240] }))(
  'a drop of $depth m at $walkSpeed m/s, $hz Hz',
  ({ depth, walkSpeed, hz }) => {
    test('is one fall, with one landing', async () => {
      const { run } = await createScene({
        shapes: [floor(), block(-5, 0.3, 0, depth)],
        feet: { y: depth },
        tuning: { ...INSTANT, walkSpeed },
        hz,
        heading: 0.2,
      });
      const steps = run(2.5, { forward: 1 });
      expect(eventsOf(steps, 'stateChange').map(({ to }) => to)).toEqual(['walk', 'fall', 'walk']);
      expect(eventsOf(steps, 'land')).toHaveLength(1);
      expect(steps.at(-1).y).toBeCloseTo(SKIN, 3);
    });
  },
);

test.each([4, 8])(
  'a run off a ledge at %i m/s is a parabola from its very edge',
  async (walkSpeed) => {
    const { run } = await createScene({
      shapes: [block(-5, 1, -1, 0)],
      tuning: { ...INSTANT, walkSpeed },
    });
    const end = run(0.75, { forward: 1 }).at(-1);
    const fallTime = 0.75 - 1 / walkSpeed;
    expect(Math.abs(end.y - SKIN + 10 * fallTime ** 2)).toBeLessThan(0.015);
  },
);

test.each([0.05, 0.3, 0.5])(
  'runs over a gap %f m wide without leaving the ground',
  async (width) => {
    const { run } = await createScene({
      shapes: [block(-5, 1, -1, 0), block(1 + width, 20, -1, 0)],
      tuning: INSTANT,
    });
    const steps = run(1, { forward: 1 });
    expect(airborneCount(steps)).toBe(0);
    expect(-steps.at(-1).z).toBeCloseTo(5, 2);
  },
);

test('walks the length of a narrow beam, off its middle', async () => {
  const { run } = await createScene({
    shapes: [block(-1, 20, -1, 0, 0.08, 0.12)],
    feet: { y: 0.05 },
    tuning: INSTANT,
    heading: 0.6,
  });
  run(0.5);
  const steps = run(3, { forward: 1 });
  expect(airborneCount(steps)).toBe(0);
  expect(-steps.at(-1).z).toBeCloseTo(15, 2);
});
