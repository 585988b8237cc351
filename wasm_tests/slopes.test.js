import {
  INSTANT,
  SKIN,
  airborneCount,
  combinations,
  createScene,
  distance,
  eventsOf,
  highest,
} from './support/scene.js';
import { degrees, floor, prism, sheet } from './support/shapes.js';

const HEADINGS = [0, 0.7];
const ramp = (angle, height) =>
  sheet([
    [-30, 0],
    [1, 0],
    [1 + height / Math.tan(degrees(angle)), height],
    [90, height],
  ]);

/** Where the feet are when the round bottom rests on the ramp, `ahead` metres from the origin. */
const restingHeight = (angle, ahead) =>
  (ahead - 1) * Math.tan(degrees(angle)) + (0.3 + SKIN) / Math.cos(degrees(angle)) - 0.3;

test.each(combinations({ angle: [5, 30, 46], heading: HEADINGS }))(
  'stands still on $angle°, heading $heading',
  async ({ angle, heading }) => {
    const { run, body } = await createScene({
      shapes: [ramp(angle, 5)],
      feet: { y: restingHeight(angle, 3) + 0.05, z: -3 },
      heading,
    });
    run(0.5);
    const steps = run(10);
    expect(airborneCount(steps)).toBe(0);
    expect(distance(steps.at(-1), { x: 0, y: restingHeight(angle, 3), z: -3 })).toBeLessThan(1e-4);
    expect(body.groundNormal.y).toBeCloseTo(Math.cos(degrees(angle)), 5);
  },
);

test.each(
  combinations({ angle: [10, 40, 45], walkSpeed: [0.8, 6, 25], hz: [30, 240], yaw: [0, 0.8] }),
)(
  'keeps its speed and the ground up $angle° and over the crest at $walkSpeed m/s, $hz Hz, yaw $yaw',
  async ({ angle, walkSpeed, hz, yaw }) => {
    const { runUntil } = await createScene({
      shapes: [ramp(angle, 2)],
      tuning: { ...INSTANT, walkSpeed },
      hz,
      heading: 0.3,
    });
    const steps = runUntil(({ z }) => -z > 3 + 2 / Math.tan(degrees(angle)), { forward: 1, yaw });
    expect(airborneCount(steps)).toBe(0);
    for (const { speed } of steps) expect(speed / walkSpeed).toBeCloseTo(1, 2);
    expect(steps.at(-1).y).toBeCloseTo(2 + SKIN, 3);
  },
);

test.each(combinations({ angle: [10, 40, 45], walkSpeed: [2, 10, 40], hz: [30, 60, 240] }))(
  'stays on the ground off a plateau and down $angle° at $walkSpeed m/s, $hz Hz',
  async ({ angle, walkSpeed, hz }) => {
    const top = 1 + 4 / Math.tan(degrees(angle));
    const { runUntil } = await createScene({
      shapes: [ramp(angle, 4)],
      feet: { y: 4, z: -top - 2 },
      tuning: { ...INSTANT, walkSpeed },
      hz,
      heading: 1.1,
    });
    const steps = runUntil(({ z }) => z > 1, { forward: -1 });
    expect(airborneCount(steps)).toBe(0);
    expect(steps.at(-1).y).toBeCloseTo(SKIN, 3);
  },
);

test.each(combinations({ angle: [47, 55, 70, 88], heading: HEADINGS, hz: [30, 240] }))(
  'stops at the foot of $angle°, heading $heading, $hz Hz',
  async ({ angle, heading, hz }) => {
    const { run } = await createScene({ shapes: [ramp(angle, 6)], tuning: INSTANT, heading, hz });
    const steps = run(3, { forward: 1 });
    expect(airborneCount(steps)).toBe(0);
    expect(highest(steps)).toBeLessThan(SKIN + 1e-3);
    expect(-steps.at(-1).z).toBeCloseTo(1 - (0.3 + SKIN) * Math.tan(degrees(angle / 2)), 2);
    for (const { moved } of steps.slice(-hz)) expect(moved).toBeLessThan(1e-5);
  },
);

test.each([50, 60, 80])('runs along the foot of %i° at the speed that is left', async (angle) => {
  const { run } = await createScene({ shapes: [ramp(angle, 6)], tuning: INSTANT, heading: 0.4 });
  run(1, { forward: 1, yaw: degrees(60) });
  const steps = run(2);
  expect(airborneCount(steps)).toBe(0);
  for (const { speed } of steps) expect(speed).toBeCloseTo(5 * Math.sin(degrees(60)), 2);
});

test.each(combinations({ angle: [48, 60, 75], tuning: [INSTANT, {}], hz: [30, 144] }))(
  'gets no higher than one jump by jumping at $angle° again and again, $hz Hz, case $#',
  async ({ angle, tuning, hz }) => {
    const { run } = await createScene({ shapes: [ramp(angle, 20)], tuning, hz });
    const steps = Array.from({ length: 10 }, () => [
      ...run(0.5, { forward: 1, jump: true }),
      ...run(1 / 6, { jump: false }),
    ]).flat();
    expect(eventsOf(steps, 'jump').length).toBeGreaterThan(3);
    expect(highest(steps)).toBeLessThan(1.2 + 0.01);
  },
);

test.each(combinations({ angle: [48, 55, 80], forward: [0, 1], hz: [30, 240] }))(
  'slides down $angle° as if without friction, with forward $forward, $hz Hz',
  async ({ angle, forward, hz }) => {
    const ahead = 1 + 4 / Math.tan(degrees(angle));
    const y = restingHeight(angle, ahead);
    const { runUntil } = await createScene({
      shapes: [ramp(angle, 8)],
      feet: { y, z: -ahead },
      tuning: INSTANT,
      hz,
      heading: 2,
    });
    const landing = runUntil(({ isGrounded }) => isGrounded, { forward }).at(-1);
    const expected = Math.sqrt((2 * (y - SKIN)) / 20) / Math.sin(degrees(angle));
    expect(landing.y).toBeCloseTo(SKIN, 3);
    expect(landing.time).toBeGreaterThan(expected - 1e-3);
    expect(landing.time).toBeLessThan(expected + 1 / hz + 1e-3);
  },
);

describe.each(combinations({ angle: [50, 60, 75], heading: HEADINGS }))(
  'a V of $angle°, heading $heading',
  ({ angle, heading }) => {
    const rise = 3 * Math.tan(degrees(angle));
    const bottom = (0.3 + SKIN) / Math.cos(degrees(angle)) - 0.3;
    const create = () =>
      createScene({
        shapes: [
          sheet([
            [-3, rise],
            [0, 0],
            [3, rise],
          ]),
        ],
        feet: { y: bottom + 0.6, z: 0.1 },
        tuning: { ...INSTANT, walkSpeed: 3 },
        heading,
      });

    test('holds the body still', async () => {
      const { run } = await create();
      run(1);
      const steps = run(1);
      expect(airborneCount(steps)).toBe(0);
      expect(steps.at(-1).y).toBeCloseTo(bottom, 2);
      for (const { moved } of steps) expect(moved).toBe(0);
    });

    test('can be walked along and jumped from', async () => {
      const { run } = await create();
      run(1);
      const steps = run(2, { right: 1 });
      expect(airborneCount(steps)).toBe(0);
      expect(steps.at(-1).x).toBeCloseTo(6, 2);
      expect(highest(run(1, { right: 0, jump: true })) - bottom).toBeCloseTo(1.2, 2);
    });
  },
);

test.each([2, 8])(
  'runs off the top of a ramp at %i m/s without being thrown up',
  async (walkSpeed) => {
    const { run } = await createScene({
      shapes: [
        floor(),
        prism([
          [1, 0],
          [4, 0],
          [4, 2],
        ]),
      ],
      tuning: { ...INSTANT, walkSpeed },
    });
    const steps = run(3, { forward: 1 });
    expect(highest(steps)).toBeLessThan(2 + SKIN + 1e-3);
    expect(eventsOf(steps, 'land')).toHaveLength(1);
    expect(steps.at(-1).y).toBeCloseTo(SKIN, 3);
  },
);
