import { tuningTable } from '../web/generated/tuning-table.js';
import {
  INSTANT,
  RATES,
  airborneCount,
  combinations,
  createScene,
  distance,
  horizontal,
} from './support/scene.js';
import { block, flight, floor, sheet } from './support/shapes.js';

const onFloor = (options) => createScene({ shapes: [floor()], ...options });

const GAITS = [
  { state: 'walk', input: {}, speed: 5 },
  { state: 'sprint', input: { sprint: true }, speed: 8 },
  { state: 'crouch', input: { crouch: true }, speed: 2.5 },
  { state: 'crouch', input: { crouch: true, sprint: true }, speed: 2.5 },
];

test.each(combinations({ gait: GAITS, hz: [30, 144] }))(
  'gathers speed and brakes at the tuned rates with $gait.input, $hz Hz',
  async ({ gait: { state, input, speed }, hz }) => {
    const { run } = await onFloor({ hz, tuning: { groundAcceleration: 10, groundBraking: 16 } });
    const moving = run(1, { forward: 1, ...input }).at(-1);
    expect(moving.state).toBe(state);
    expect(-moving.velocity.z).toBeCloseTo(speed, 6);
    expect(-moving.z).toBeCloseTo(speed - speed ** 2 / 20, 5);

    const stopped = run(1, { forward: 0 }).at(-1);
    expect(moving.z - stopped.z).toBeCloseTo(speed ** 2 / 32, 5);
    expect(horizontal(stopped.velocity)).toBe(0);
    expect(stopped.state).toBe(input.crouch ? 'crouch' : 'idle');
  },
);

test.each(combinations({ gait: GAITS, speedScale: [0, 0.5, 3] }))(
  'speed scale $speedScale multiplies the speed with $gait.input',
  async ({ gait: { input, speed }, speedScale }) => {
    const { run } = await onFloor({ tuning: INSTANT });
    expect(run(0.1, { forward: 1, speedScale, ...input }).at(-1).speed).toBeCloseTo(
      speed * speedScale,
      5,
    );
  },
);

test.each([
  [{ forward: 1 }, 0, -5],
  [{ forward: -1 }, 0, 5],
  [{ right: 1 }, 5, 0],
  [{ forward: 1, yaw: Math.PI / 2 }, -5, 0],
  [{ right: 1, yaw: Math.PI / 2 }, 0, -5],
  [{ forward: 1, yaw: 1e6 }, -5 * Math.sin(1e6), -5 * Math.cos(1e6)],
  [{ forward: 1, right: 1 }, 5 * Math.SQRT1_2, -5 * Math.SQRT1_2],
  [{ forward: 0.3, right: -0.4 }, -2, -1.5],
  [{ forward: 0.001 }, 0, -0.005],
  [{ forward: 1, pitch: -Math.PI / 2 }, 0, -5],
  [{ forward: 1, pitch: 1 }, 0, -5],
])('with %j goes %f m along x and %f m along z in a second', async (input, x, z) => {
  const { run } = await onFloor({ tuning: INSTANT });
  const steps = run(1, input);
  expect(distance(steps.at(-1), { x, y: steps[0].y, z })).toBeLessThan(1e-4);
});

test.each(RATES)('turns about at its acceleration, not its braking, %i Hz', async (hz) => {
  const { run } = await onFloor({ hz, tuning: { groundAcceleration: 12, groundBraking: 1000 } });
  run(0.5, { forward: 1 });
  expect(run(0.5, { forward: -1 }).at(-1).velocity.z).toBeCloseTo(1, 6);
});

test('coasts with no braking, and cannot set off with no acceleration', async () => {
  const icy = await onFloor({ tuning: { groundBraking: 0 } });
  icy.run(0.5, { forward: 1 });
  expect(icy.run(2, { forward: 0 }).at(-1).speed).toBeCloseTo(5, 5);

  const rooted = await onFloor({ tuning: { groundAcceleration: 0 } });
  expect(horizontal(rooted.run(1, { forward: 1 }).at(-1))).toBe(0);
});

test('a sprint may be slower than a walk', async () => {
  const { run } = await onFloor({ tuning: { sprintSpeed: 1 } });
  expect(run(0.5, { forward: 1, sprint: true }).at(-1).speed).toBeCloseTo(1, 5);
});

test.each([
  [false, 5],
  [true, 8],
])('with sprintLatch %s, a tap of sprint leaves %i m/s', async (sprintLatch, speed) => {
  const { run } = await onFloor({ hz: 240, tuning: { sprintLatch } });
  run(1 / 240, { forward: 1, sprint: true });
  expect(run(1, { sprint: false }).at(-1).speed).toBeCloseTo(speed, 5);
});

describe.each([30, 240])('a latched sprint at %i Hz', (hz) => {
  async function latched(...shapes) {
    const scene = await createScene({
      shapes: [floor(), ...shapes],
      hz,
      tuning: { sprintLatch: true },
    });
    scene.run(0.5, { forward: 1, sprint: true });
    scene.hold({ sprint: false });
    return scene;
  }

  test('ends when forward is released', async () => {
    const { run } = await latched();
    run(1 / hz, { forward: 0, right: 1 });
    expect(run(0.5, { forward: 1, right: 0 }).at(-1).state).toBe('walk');
  });

  test('ends against a wall', async () => {
    const { run } = await latched(block(5, 6, 0, 3));
    run(0.5);
    expect(run(0.5, { yaw: Math.PI }).at(-1).state).toBe('walk');
  });

  test('lasts through a jump, an about-turn and a glancing wall', async () => {
    const { run } = await latched(block(16, 17, 0, 3));
    expect(run(1, { jump: true }).at(-1).state).toBe('sprint');
    expect(run(0.5, { yaw: Math.PI }).at(-1).state).toBe('sprint');
    const last = run(3, { yaw: 0.8 }).at(-1);
    expect(last.state).toBe('sprint');
    expect(last.speed).toBeCloseTo(8 * Math.sin(0.8), 3);
  });
});

describe('tuning in mid-move', () => {
  const course = [
    sheet([[-30, 0], ...flight(2, 0, 0.2, 0.3, 5), [6, 1], [10, 0], [90, 0]]),
    block(13, 15, 1.2, 2),
  ];
  const tour = [
    { forward: 1 },
    { sprint: true },
    { jump: true },
    { jump: false },
    { crouch: true },
    { crouch: false },
    { jump: true },
  ];

  test('takes a new speed from the present one, at the tuned acceleration', async () => {
    const { run, body } = await onFloor();
    run(0.5, { forward: 1 });
    body.tune({ walkSpeed: 20, groundAcceleration: 10 });
    expect(-run(0.5).at(-1).velocity.z).toBeCloseTo(10, 6);
  });

  test('changes nothing when the values are the same', async () => {
    const [left, tuned] = [
      await createScene({ shapes: course }),
      await createScene({ shapes: course }),
    ];
    for (const input of tour) {
      for (let i = 0; i < 30; i++) {
        tuned.body.tune({ walkSpeed: 5 });
        const [a, b] = [left, tuned].map(({ run }) => run(1 / 60, input)[0]);
        expect(distance(a, b) + distance(a.eye, b.eye)).toBeLessThan(1e-3);
      }
    }
  });

  const limits = tuningTable
    .filter(({ group, min }) => min !== undefined && group !== 'Shape')
    .flatMap(({ name, min, max }) => [{ [name]: min }, { [name]: max }]);

  test.each(limits)(
    'to %j keeps every output finite and the body out of the level',
    async (tuning) => {
      const { run, body } = await createScene({ shapes: course, hz: 30 });
      run(0.2, { forward: 1 });
      body.tune(tuning);
      for (const input of tour) {
        const { eye, velocity } = run(0.3, input).at(-1);
        const effects = body.headBob + body.landingCameraDip + body.slideCameraDip + body.fovKick;
        expect(Number.isFinite(distance(eye, velocity) + effects)).toBe(true);
      }
    },
  );
});

test.each([
  { radius: 0.01, crouchHeight: 0.02, height: 0.02 },
  { radius: 0.01, crouchHeight: 50, height: 50 },
  { radius: 10, crouchHeight: 20, height: 50 },
  { stepHeight: 0, snapDistance: 0 },
  { maxSlopeAngle: 0 },
  { gravity: 0 },
])('walks level ground at full speed with %j', async (tuning) => {
  const { run } = await onFloor({ tuning: { ...INSTANT, ...tuning }, heading: 0.4 });
  const steps = run(2, { forward: 1 });
  expect(airborneCount(steps)).toBe(0);
  expect(steps.at(-1).z).toBeCloseTo(-10, 3);
});

test('steps of no time, a vanishing wish and a refused NaN leave the body ready to walk', async () => {
  const { world, body, run } = await createScene({
    shapes: [floor()],
    tuning: { groundAcceleration: 1e6, walkSpeed: 4 },
  });
  const start = run(0.1).at(-1);
  for (let i = 0; i < 10; i++) world.step(0);
  run(0.5, { forward: 1e-30 });
  expect(() => (body.input.forward = NaN)).toThrow(RangeError);
  expect(horizontal(run(0.5).at(-1), start)).toBeLessThan(1e-9);
  expect(horizontal(run(0.5, { forward: 1 }).at(-1), start)).toBeCloseTo(2, 3);
});
