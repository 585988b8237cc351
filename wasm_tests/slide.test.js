import {
  RATES,
  airborneCount,
  combinations,
  createScene,
  eventsOf,
  horizontal,
} from './support/scene.js';
import { block, floor, sheet } from './support/shapes.js';

/** A body at 8 m/s, 3.36 m from the origin. */
async function sprinting({ shapes = [floor()], ...options } = {}) {
  const scene = await createScene({ shapes, ...options });
  const start = scene.run(0.5, { forward: 1, sprint: true }).at(-1);
  return { ...scene, start };
}

const hill = (grade) => [
  sheet([
    [-5, 0],
    [4, 0],
    [204, 200 * grade],
  ]),
];
const headingOf = ({ velocity }) => Math.atan2(-velocity.x, -velocity.z);
const isOver = ({ state }) => state !== 'slide';

test.each(RATES)(
  'slows from a sprint at its braking and ends in a crouched walk, %i Hz',
  async (hz) => {
    const { run, start, body } = await sprinting({ hz, heading: 0.6, tuning: { slideBraking: 6 } });
    const early = run(0.5, { crouch: true });
    expect(early.at(-1)).toMatchObject({ state: 'slide', x: expect.closeTo(0, 5) });
    expect(early.at(-1).velocity.z).toBeCloseTo(-5, 5);
    expect(start.z - early.at(-1).z).toBeCloseTo(3.25, 4);
    expect(body.height).toBe(1);

    const late = run(1);
    expect(Math.abs(late.find(isOver).time - start.time - 5 / 6)).toBeLessThan(1.01 / hz);
    expect(late.at(-1)).toMatchObject({ state: 'crouch', speed: expect.closeTo(2.5, 5) });
    for (const type of ['slideStart', 'slideEnd'])
      expect(eventsOf([...early, ...late], type)).toHaveLength(1);
  },
);

test.each([
  ['a walk', {}, { sprint: false }],
  ['a sprint below the least speed', { slideMinSpeed: 9 }, {}],
  ['a sprint that is scaled down', {}, { speedScale: 0.3 }],
])('crouching from %s is no slide', async (_, tuning, input) => {
  const { run } = await sprinting({ tuning });
  run(0.5, input);
  const steps = run(0.5, { crouch: true });
  expect(new Set(steps.map(({ state }) => state))).toEqual(new Set(['crouch']));
});

test('goes on with every key but crouch let go, and for ever with no braking', async () => {
  const { run } = await sprinting({ tuning: { slideBraking: 0 } });
  run(0.1, { crouch: true });
  const last = run(5, { forward: 0, sprint: false, yaw: 2 }).at(-1);
  expect(last).toMatchObject({ state: 'slide', x: 0, speed: expect.closeTo(8, 5) });
});

test.each([
  [0.6, { yaw: 1 }, 0.3],
  [0.6, { yaw: -1 }, -0.3],
  [0.6, { yaw: 0.1 }, 0.1],
  [0.6, { forward: 0, right: 1 }, -0.3],
  [0.6, { forward: -1 }, 0],
  [0, { yaw: 1 }, 0],
  [20, { yaw: 2 }, 2],
])(
  'at %f rad/s, %j turns it by %f in half a second and costs no speed',
  async (slideTurnSpeed, input, turn) => {
    const { run } = await sprinting({ tuning: { slideTurnSpeed }, hz: 30 });
    const last = run(0.5, { crouch: true, ...input }).at(-1);
    expect(headingOf(last)).toBeCloseTo(turn, 4);
    expect(horizontal(last.velocity)).toBeCloseTo(5.5, 4);
  },
);

test.each(
  combinations({ grade: [-0.6, -0.2, 0.2], slideGravityScale: [0, 0.5, 1], hz: [30, 240] }),
)(
  'trades height for speed on a grade of $grade with gravity scale $slideGravityScale, $hz Hz',
  async ({ grade, slideGravityScale, hz }) => {
    const { run, start } = await sprinting({
      shapes: hill(grade),
      tuning: { slideGravityScale },
      hz,
    });
    const steps = run(0.5, { crouch: true });
    const { y, z, velocity, state } = steps.at(-1);
    const energy = 32 - 5 * (start.z - z) - 20 * slideGravityScale * (y - start.y);
    expect([state, airborneCount(steps)]).toEqual(['slide', 0]);
    expect(horizontal(velocity)).toBeCloseTo(Math.sqrt(2 * energy), 2);
  },
);

test.each([
  [12, 12],
  [0, 8],
])('with slideMaxSpeed %i a hill takes it to %i m/s', async (slideMaxSpeed, speed) => {
  const { run } = await sprinting({
    shapes: hill(-0.6),
    tuning: { slideMaxSpeed, slideBraking: 0 },
  });
  expect(run(3, { crouch: true }).at(-1).speed).toBeCloseTo(speed, 3);
});

test.each([false, true])(
  'standing up early resumes the sprint, with sprintLatch %s',
  async (sprintLatch) => {
    const { run, body } = await sprinting({ tuning: { sprintLatch } });
    run(0.3, { crouch: true, sprint: !sprintLatch });
    const steps = run(0.2, { crouch: false });
    expect([steps[0].state, body.height]).toEqual(['sprint', 1.8]);
    expect(eventsOf(steps, 'slideEnd')).toHaveLength(1);
    expect(steps[0].speed).toBeGreaterThan(6.5);
    expect(steps.at(-1).speed).toBeCloseTo(8, 5);
  },
);

test.each([0.2, 0.95])('a jump pressed %f s into a slide never happens', async (when) => {
  const { run } = await sprinting();
  run(when, { crouch: true });
  expect(airborneCount(run(1.5, { jump: true }))).toBe(0);
});

test('off a ledge it ends in a fall, with its speed and no late jump', async () => {
  const { run, runUntil } = await sprinting({
    shapes: [block(-5, 6, -1, 0)],
    tuning: { slideBraking: 0 },
  });
  expect(runUntil(isOver, { crouch: true }).at(-1).state).toBe('fall');
  const steps = run(0.3, { jump: true });
  expect(eventsOf(steps, 'jump')).toEqual([]);
  expect(steps.at(-1).speed).toBeCloseTo(8, 3);
});

test('ends at a wall ahead, and runs on along a glancing one', async () => {
  const shapes = [floor(), block(5, 6, 0, 3)];
  const headOn = await sprinting({ shapes });
  expect(headOn.run(0.3, { crouch: true }).at(-1)).toMatchObject({
    state: 'crouch',
    speed: expect.closeTo(0, 4),
  });

  const glancing = await sprinting({ shapes, tuning: { slideBraking: 0 } });
  glancing.run(0.4, { yaw: 1.2 });
  const last = glancing.run(1, { crouch: true }).at(-1);
  expect(last).toMatchObject({ state: 'slide', speed: expect.closeTo(8 * Math.sin(1.2), 3) });
});

test('carries on under a beam when crouch is let go, and sprints on beyond it', async () => {
  const { body, run, runUntil } = await sprinting({ shapes: [floor(), block(4.5, 6.5, 1.2, 3)] });
  runUntil(({ z }) => z < -4.6, { crouch: true });
  expect(run(0.1, { crouch: false }).at(-1).state).toBe('slide');
  expect(body.isCrouchForced).toBe(true);
  expect(runUntil(isOver).at(-1).state).toBe('sprint');
});
