import {
  INSTANT,
  RATES,
  SKIN,
  combinations,
  createScene,
  eventsOf,
  highest,
  horizontal,
} from './support/scene.js';
import { block, degrees, flight, floor, sheet } from './support/shapes.js';

const PLAIN = { fallGravityScale: 1, apexGravityScale: 1, jumpReleaseScale: 1 };
const LAUNCH = Math.sqrt(2 * 20 * 1.2);

const createField = (tuning, hz) => createScene({ shapes: [floor()], tuning, hz });
const isDown = ({ isGrounded }) => isGrounded;
const jumpCount = (steps) => eventsOf(steps, 'jump').length;

test.each(
  combinations({
    hz: [30, 144],
    tuning: [
      {},
      PLAIN,
      { jumpHeight: 0.01 },
      { jumpHeight: 0.001 },
      { jumpHeight: 30, gravity: 100 },
      { gravity: 1000 },
      { apexSpeed: 1000 },
      { apexSpeed: 0 },
      { apexGravityScale: 0.1 },
      { apexGravityScale: 3 },
      { maxFallSpeed: 1 },
      { coyoteDuration: 0, jumpBufferDuration: 0 },
      { snapDistance: 10, stepHeight: 10 },
      { radius: 0.01 },
      { radius: 10, crouchHeight: 20, height: 20 },
    ],
  }),
)('a held jump peaks at its height with $tuning, $hz Hz', async ({ tuning, hz }) => {
  const { body, runUntil } = await createField(tuning, hz);
  const { jumpHeight, gravity, apexGravityScale, fallGravityScale } = body.tuning;
  const steps = runUntil(isDown, { jump: true });
  // The apex may fall half a step from the nearest sample.
  const missed = (gravity * Math.max(apexGravityScale, 1) * fallGravityScale) / (8 * hz * hz);
  expect(jumpCount(steps)).toBe(1);
  expect(highest(steps) - SKIN).toBeLessThan(jumpHeight + 2e-4);
  expect(highest(steps) - SKIN).toBeGreaterThan(jumpHeight - missed - 2e-4);
});

test.each([{ jumpHeight: 0 }, { gravity: 0 }])('stays on the ground with %j', async (tuning) => {
  const { run } = await createField(tuning);
  const steps = run(0.5, { jump: true });
  expect(steps.every(isDown)).toBe(true);
  expect(jumpCount(steps)).toBe(0);
});

test.each(combinations({ jumpReleaseScale: [0, 0.5, 1], hz: [60, 240] }))(
  'letting go multiplies the upward speed by $jumpReleaseScale, $hz Hz',
  async ({ jumpReleaseScale, hz }) => {
    const { run } = await createField({ ...PLAIN, jumpReleaseScale }, hz);
    const held = run(0.1, { jump: true });
    const apex = LAUNCH * 0.1 - 0.1 + ((LAUNCH - 2) * jumpReleaseScale) ** 2 / 40;
    expect(highest([...held, ...run(1, { jump: false })]) - SKIN).toBeCloseTo(apex, 2);
  },
);

test('letting go cuts a jump once, and never slows the fall', async () => {
  const { run } = await createField({ ...PLAIN, jumpReleaseScale: 0.5 });
  for (const jump of [true, false, true]) run(1 / 60, { jump });
  expect(run(1 / 60, { jump: false })[0].velocity.y).toBeCloseTo((LAUNCH - 1 / 3) / 2 - 1, 6);

  run(1);
  run(0.5, { jump: true });
  expect(run(0.1, { jump: false }).at(-1).velocity.y).toBeCloseTo(LAUNCH - 12, 6);
});

test('has one gravity on the way up, one about the apex and one on the way down', async () => {
  const { runUntil } = await createField(
    { apexSpeed: 2, apexGravityScale: 0.5, fallGravityScale: 2 },
    240,
  );
  const speeds = runUntil(isDown, { jump: true }).map(({ velocity }) => velocity.y);
  const gravityAt = (speed) => {
    const i = speeds.findIndex((value) => value < speed);
    return (speeds[i] - speeds[i + 1]) * 240;
  };
  expect([4, 1, -1, -4].map(gravityAt)).toEqual([20, 10, 20, 40].map((g) => expect.closeTo(g, 5)));
});

test.each(RATES)('falls no faster than its limit, %i Hz', async (hz) => {
  const { run } = await createScene({
    shapes: [floor()],
    feet: { y: 50 },
    tuning: { maxFallSpeed: 10 },
    hz,
  });
  const last = run(1).at(-1);
  expect(last.velocity.y).toBeCloseTo(-10, 9);
  expect(last.y).toBeCloseTo(50 - 2 - 6, 5);
});

describe.each([30, 240])('at %i Hz', (hz) => {
  test.each([
    [0.3, 0.2, 1],
    [0.3, 0.4, 0],
    [0, 0, 0],
  ])(
    'coyote time %f s and a press %f s late make %i jumps',
    async (coyoteDuration, late, count) => {
      const { run, runUntil } = await createScene({
        shapes: [block(-5, 2, -1, 0)],
        tuning: { coyoteDuration },
        hz,
      });
      runUntil((step) => !isDown(step), { forward: 1 });
      run(late);
      expect(jumpCount(run(0.5, { jump: true }))).toBe(count);
    },
  );

  test.each([
    [0.3, 0.2, 1],
    [0.3, 0.4, 0],
    [0, 0.1, 0],
  ])(
    'a buffer of %f s and a press %f s early make %i jumps',
    async (jumpBufferDuration, early, count) => {
      // A fall of 10 m takes a second.
      const tuning = { ...PLAIN, jumpBufferDuration };
      const { run } = await createScene({ shapes: [floor()], feet: { y: 10 }, tuning, hz });
      run(1 - early);
      const steps = [...run(0.1, { jump: true }), ...run(2, { jump: false })];
      expect(jumpCount(steps)).toBe(count);
    },
  );

  test('coyote time gives no second jump in the air', async () => {
    const { run } = await createField({ coyoteDuration: 10, jumpReleaseScale: 1 }, hz);
    expect(jumpCount([true, false, true, false].flatMap((jump) => run(0.1, { jump })))).toBe(1);
  });

  test('holding the button does not jump again, however long the buffer', async () => {
    const { run } = await createField({ jumpBufferDuration: 10 }, hz);
    expect(jumpCount(run(3, { jump: true }))).toBe(1);
  });

  test.each([0, 1])('keeps the speed of a sprint in the air, with forward %i', async (forward) => {
    const { run, runUntil } = await createField({}, hz);
    run(0.5, { forward: 1, sprint: true });
    run(1 / hz, { jump: true });
    const flying = runUntil(isDown, { forward, sprint: false }).slice(0, -1);
    expect(flying.length).toBeGreaterThan(hz / 2);
    for (const { speed } of flying) expect(speed).toBeCloseTo(8, 5);
  });

  test.each([
    [0, 0],
    [4, 2],
    [1e6, 5],
  ])('air acceleration %i gives %i m/s in half a second', async (airAcceleration, speed) => {
    const { run } = await createField({ airAcceleration }, hz);
    expect(run(0.5, { jump: true, right: 1 }).at(-1).velocity.x).toBeCloseTo(speed, 6);
  });

  test('air braking slows a body with no input', async () => {
    const { run } = await createField({ airBraking: 6 }, hz);
    run(0.5, { forward: 1 });
    expect(run(0.5, { jump: true, forward: 0 }).at(-1).velocity.z).toBeCloseTo(-2, 6);
  });

  test('weaving in the air gains no speed', async () => {
    const { run } = await createField({ jumpHeight: 10 }, hz);
    run(0.5, { forward: 1 });
    const steps = [0, 1, -1, 1.5, -1.5].flatMap((yaw) => run(0.3, { jump: true, yaw }));
    expect(Math.max(...steps.map(({ velocity }) => horizontal(velocity)))).toBeLessThan(5 + 1e-6);
  });

  const slope = (angle) =>
    sheet([-1, 1].map((end) => [90 * end, 90 * end * Math.tan(degrees(angle))]));
  test.each([
    ['down 20°', slope(-20)],
    ['down 45°', slope(-45)],
    ['up 20°', slope(20)],
    ['up 45°', slope(45)],
    ['down stairs', sheet([[-5, 0], ...flight(0.5, 0, -0.2, 0.3, 40)])],
    ['up stairs', sheet([[-5, 0], ...flight(0.5, 0, 0.2, 0.3, 40)])],
  ])('every press registers while sprinting %s', async (_, shape) => {
    const tuning = { ...INSTANT, coyoteDuration: 0, jumpBufferDuration: 0 };
    const { run, body } = await createScene({ shapes: [shape], tuning, hz });
    for (let i = 0; i < 8; i++) {
      body.teleport({ x: 0, y: 0.15, z: 0.04 * i });
      run(0.2, { forward: 0, jump: false });
      const before = run(0.3, { forward: 1, sprint: true });
      const [after] = run(1 / hz, { jump: true });
      expect(jumpCount([after])).toBe(1);
      expect(after.y).toBeGreaterThan(before.at(-1).y);
    }
  });
});

test('jumps its height from a standstill on a slope, and comes down where it was', async () => {
  const { run } = await createScene({
    shapes: [
      sheet([
        [-9, -7],
        [9, 7],
      ]),
    ],
    feet: { y: 0.1 },
    hz: 240,
  });
  const start = run(0.5).at(-1);
  const steps = run(1.5, { jump: true });
  expect(highest(steps) - start.y).toBeCloseTo(1.2, 3);
  expect(horizontal(steps.at(-1), start)).toBeLessThan(1e-3);
});
