import {
  INSTANT,
  SKIN,
  airborneCount,
  combinations,
  createScene,
  eventsOf,
  highest,
} from './support/scene.js';
import { block, degrees, floor, quad, sheet, wall } from './support/shapes.js';

const REACH = 0.3 + SKIN;
const range = (count) => Array.from({ length: count }, (_, i) => i);

test.each(
  combinations({
    size: [0.25, 1],
    angle: [2, 30, 75],
    heading: [0, 0.9],
    offset: [0, 7000, 100_000],
  }),
)(
  'slides along flush $size m boxes, $angle° into them, heading $heading, $offset m out',
  async ({ size, angle, heading, offset }) => {
    const boxes = range(17 / size).flatMap((i) =>
      range(2 / size).map((j) =>
        block(i * size - 1, (i + 1) * size - 1, j * size, (j + 1) * size, REACH, 1),
      ),
    );
    const { run } = await createScene({
      shapes: [floor(), ...boxes],
      tuning: INSTANT,
      heading,
      offset,
    });
    const steps = run(3, { forward: 1, yaw: -degrees(angle) });
    expect(airborneCount(steps)).toBe(0);
    expect(highest(steps)).toBeLessThan(SKIN + 1e-3);
    for (const { speed } of steps) expect(speed / (5 * Math.cos(degrees(angle)))).toBeCloseTo(1, 2);
  },
);

test.each([0, 25, 45])('crosses a floor of flush boxes %i° to the grid', async (angle) => {
  const tiles = range(24).flatMap((i) =>
    range(24).map((j) => block(i / 2 - 1, i / 2 - 0.5, -0.5, 0, 0.5 - j / 2, 1 - j / 2)),
  );
  const { run } = await createScene({ shapes: tiles, tuning: INSTANT, heading: 0.3 });
  const steps = run(2, { forward: 1, yaw: degrees(angle) });
  expect(airborneCount(steps)).toBe(0);
  for (const { speed, y } of steps) {
    expect(speed).toBeCloseTo(5, 2);
    expect(y).toBeCloseTo(SKIN, 4);
  }
});

test('crosses a floor that is littered with points, lines, needles and repeats, and wound both ways', async () => {
  const strips = range(12).map((i) =>
    sheet(
      i % 2
        ? [
            [i - 1, 0],
            [i, 0],
          ]
        : [
            [i, 0],
            [i - 1, 0],
          ],
    ),
  );
  const litter = range(40).flatMap((i) => {
    const z = -i / 4;
    return [
      [0, 0, z, 0, 0, z, 0, 0, z],
      [-1, 0, z, 0, 0, z, 1, 0, z],
      [-1, 0, z, 1, 0, z, 1, 0, z + 1e-5],
      [0, 0, z, 0, 0, z - 1, 0, 0, z - 2],
    ];
  });
  const { run } = await createScene({
    shapes: [...strips, ...strips, ...litter],
    tuning: { ...INSTANT, walkSpeed: 4 },
  });
  const steps = run(2, { forward: 1 });
  expect(airborneCount(steps)).toBe(0);
  expect(-steps.at(-1).z).toBeCloseTo(8, 3);
  expect(highest(steps)).toBeCloseTo(SKIN, 4);
});

test.each([300, 5000, 40_000])('walks a ramp made of triangles %i m long', async (size) => {
  const { run } = await createScene({
    shapes: [
      sheet(
        [
          [-size / 2, -size / 8],
          [size / 2, size / 8],
        ],
        -100,
        100,
      ),
    ],
    feet: { y: 0.05 },
    tuning: INSTANT,
    heading: 0.4,
  });
  run(0.5);
  const steps = run(4, { forward: 1 });
  expect(airborneCount(steps)).toBe(0);
  expect(-steps.at(-1).z).toBeCloseTo(20, 2);
});

test.each(combinations({ size: [0.25, 0.3, 0.6], heading: [0, 1.3], angle: [0, 40] }))(
  'jumps against stacked $size m boxes as it does in the open, heading $heading, $angle° to them',
  async ({ size, heading, angle }) => {
    const courses = range(14).map((i) => block(REACH, 2, i * size, (i + 1) * size));
    const { run, runUntil } = await createScene({
      shapes: [floor(), ...courses],
      tuning: INSTANT,
      heading,
    });
    run(0.5, { forward: 1, yaw: degrees(angle) });
    const steps = runUntil(({ isGrounded }) => isGrounded, { jump: true });
    expect(highest(steps)).toBeCloseTo(1.2 + SKIN, 2);
    expect(steps).toHaveLength(Math.ceil(60 * 2 * Math.sqrt(2.4 / 20)));
  },
);

test.each(combinations({ opening: [10, 30, 90, 150], tuning: [INSTANT, {}], heading: [0, 2.5] }))(
  'comes to rest in a corner of $opening° and walks back out, heading $heading, case $#',
  async ({ opening, tuning, heading }) => {
    const half = degrees(opening / 2);
    const sides = [-1, 1].map((side) =>
      wall([0, -6], [side * 12 * Math.sin(half), 12 * Math.cos(half) - 6]),
    );
    const { run, body } = await createScene({ shapes: [floor(), ...sides], tuning, heading });
    const steps = run(4, { forward: 1, yaw: degrees(4) });
    expect(airborneCount(steps)).toBe(0);
    expect(6 + steps.at(-1).z).toBeCloseTo(REACH / Math.sin(half), 2);
    for (const { moved } of steps.slice(-30)) expect(moved).toBeLessThan(1e-5);
    expect(body.contacts).toHaveLength(3);
    expect(run(1, { forward: -1, yaw: 0 }).at(-1).z - steps.at(-1).z).toBeGreaterThan(4.7);
  },
);

test.each(combinations({ angle: [3, 20, 60], hz: [30, 240] }))(
  'stops under a ceiling that comes down at $angle°, $hz Hz',
  async ({ angle, hz }) => {
    const slope = Math.tan(degrees(angle));
    const { run } = await createScene({
      shapes: [
        floor(),
        sheet([
          [-2, 2.4 + 2 * slope],
          [2.4 / slope, 0],
        ]),
      ],
      tuning: INSTANT,
      hz,
      heading: 0.8,
    });
    const steps = run(4, { forward: 1 });
    const headCentre = SKIN + 1.5;
    expect(-steps.at(-1).z).toBeCloseTo(
      (2.4 - headCentre - REACH / Math.cos(degrees(angle))) / slope,
      2,
    );
    expect(airborneCount(steps)).toBe(0);
    for (const { moved } of steps.slice(-10)) expect(moved).toBeLessThan(1e-5);
    expect(run(1, { forward: -1 }).at(-1).z - steps.at(-1).z).toBeCloseTo(5, 2);
  },
);

test('slides sideways where a ramp meets a flat ceiling', async () => {
  const { run } = await createScene({
    shapes: [
      sheet([
        [-5, 0],
        [1, 0],
        [9, 2],
      ]),
      floor(2.3),
    ],
    tuning: INSTANT,
  });
  run(1.5, { forward: 1, yaw: degrees(30) });
  for (const { speed } of run(1)) expect(speed).toBeCloseTo(2.5, 2);
});

test.each([30, 60, 240])('bumps its head on a ceiling and falls at once, %i Hz', async (hz) => {
  const { runUntil } = await createScene({ shapes: [floor(), floor(2.2)], tuning: INSTANT, hz });
  const steps = runUntil(({ isGrounded }) => isGrounded, { jump: true });
  const room = 0.4 - 2 * SKIN;
  const speedAtCeiling = Math.sqrt(2 * 20 * (1.2 - room));
  const airTime = (Math.sqrt(48) - speedAtCeiling) / 20 + Math.sqrt((2 * room) / 20);
  expect(steps).toHaveLength(Math.ceil(airTime * hz));
  expect(eventsOf(steps, 'headBump').map(({ impactSpeed }) => impactSpeed)).toEqual([
    expect.closeTo(speedAtCeiling, 3),
  ]);
});

test.each(combinations({ walkSpeed: [200, 1000], hz: [4, 60], jump: [false, true] }))(
  'never passes a sheet at $walkSpeed m/s, $hz Hz, jump $jump',
  async ({ walkSpeed, hz, jump }) => {
    const { run } = await createScene({
      shapes: [floor(), wall([-50, -40], [50, -40])],
      tuning: { ...INSTANT, walkSpeed },
      hz,
      heading: 0.5,
    });
    expect(-run(1, { forward: 1, jump }).at(-1).z).toBeCloseTo(40 - REACH, 3);
  },
);

test.each([249, 250.3, 251.7, 5000])('lands on a sheet after a fall of %f m', async (y) => {
  const { runUntil } = await createScene({ shapes: [floor()], feet: { y }, tuning: INSTANT });
  const steps = runUntil(({ isGrounded }) => isGrounded);
  expect(steps.at(-1).y).toBeCloseTo(SKIN, 4);
  expect(eventsOf(steps, 'land')[0].impactSpeed).toBeCloseTo(Math.sqrt(40 * (y - SKIN)), 3);
});

test.each([8, 64, 1000])('slides round a pillar of %i sides', async (sides) => {
  const corner = (i, y) => [
    0.2 + Math.sin((2 * Math.PI * i) / sides),
    y,
    Math.cos((2 * Math.PI * i) / sides) - 3,
  ];
  const pillar = range(sides).map((i) =>
    quad(corner(i, 0), corner(i + 1, 0), corner(i + 1, 3), corner(i, 3)),
  );
  const { run } = await createScene({ shapes: [floor(), ...pillar] });
  const steps = run(3, { forward: 1 });
  expect(airborneCount(steps)).toBe(0);
  expect(-steps.at(-1).z).toBeGreaterThan(10);
});
