import {
  INSTANT,
  SKIN,
  airborneCount,
  combinations,
  createScene,
  eventsOf,
  highest,
} from './support/scene.js';
import { block, floor } from './support/shapes.js';

const withBeam = (clearance, options) =>
  createScene({ shapes: [floor(), block(2, 4, clearance, 3)], ...options });

test.each([
  { radius: 0.3, crouchHeight: 1, height: 1.8 },
  { radius: 0.3, crouchHeight: 0.6, height: 1.8 },
  { radius: 0.3, crouchHeight: 1.8, height: 1.8 },
  { radius: 0.01, crouchHeight: 0.02, height: 0.05 },
  { radius: 10, crouchHeight: 20, height: 50 },
])('shrinks toward the feet at once, and grows back, with %j', async (tuning) => {
  const { body, run } = await createScene({ shapes: [floor()], tuning, hz: 240 });
  for (const crouch of [true, false]) {
    const [step] = run(1 / 240, { crouch });
    expect(body.height).toBe(crouch ? tuning.crouchHeight : tuning.height);
    expect(step).toMatchObject({ y: expect.closeTo(SKIN, 3), state: crouch ? 'crouch' : 'idle' });
    expect(body.isCrouchForced).toBe(false);
  }
});

test('tucks the legs in the air, and lets them down again, while the head flies on', async () => {
  const { body, run } = await createScene({ shapes: [floor()], feet: { y: 20 }, tuning: INSTANT });
  for (const crouch of [false, true, false]) {
    const { y, time } = run(0.2, { crouch }).at(-1);
    expect(body.height).toBe(crouch ? 1 : 1.8);
    expect(y + body.height).toBeCloseTo(21.8 - 10 * time ** 2, 5);
  }
});

test.each(combinations({ crouch: [false, true], hz: [30, 60, 240] }))(
  'a ledge of 1.85 m is reached only by a crouch-jump: crouch $crouch, $hz Hz',
  async ({ crouch, hz }) => {
    const { run } = await createScene({ shapes: [floor(), block(2, 50, 0, 1.85)], hz });
    run(0.1, { forward: 1 });
    run(0.1, { jump: true });
    expect(run(1.5, { crouch }).at(-1).y).toBeCloseTo(SKIN + (crouch ? 1.85 : 0), 3);
  },
);

test('pumping crouch in the air climbs no higher than one tuck', async () => {
  const { run } = await createScene({ shapes: [floor()] });
  const steps = Array.from(
    { length: 90 },
    (_, i) => run(1 / 60, { jump: true, crouch: i % 2 === 0 })[0],
  );
  expect(highest(steps)).toBeCloseTo(SKIN + 1.2 + 0.8, 1);
  expect(steps.at(-1).isGrounded).toBe(true);
});

test('lets its legs down only as far as the floor', async () => {
  const { body, run } = await createScene({ shapes: [floor()] });
  run(0.1, { crouch: true });
  run(1 / 60, { jump: true });
  const [step] = run(1 / 60, { crouch: false });
  expect(body.height).toBe(1.8);
  expect(step.state).toBe('jump');
});

test.each(combinations({ clearance: [1.01, 1.4, 1.79], hz: [30, 240] }))(
  'stays down under a beam at $clearance m until there is room, $hz Hz',
  async ({ clearance, hz }) => {
    const { body, run, runUntil } = await withBeam(clearance, { hz });
    expect(run(1, { forward: 1 }).at(-1).z).toBeGreaterThan(-2);
    runUntil(({ z }) => z < -2.5, { crouch: true });
    expect(body.isCrouchForced).toBe(false);

    const forced = run(0.2, { crouch: false, sprint: true }).at(-1);
    expect(forced).toMatchObject({ state: 'crouch', speed: expect.closeTo(2.5, 4) });
    expect([body.isCrouchForced, body.height]).toEqual([true, 1]);

    const steps = runUntil(() => !body.isCrouchForced);
    expect(airborneCount(steps)).toBe(0);
    expect(body.height).toBe(1.8);
    expect(-steps.at(-1).z).toBeGreaterThan(4);
    expect(-steps.at(-1).z).toBeLessThan(4.31 + 8 / hz);
  },
);

test('stands up under a beam that leaves a centimetre', async () => {
  const { body, run } = await withBeam(1.81, { feet: { z: -3 } });
  run(0.1, { crouch: true });
  run(0.1, { crouch: false });
  expect([body.isCrouchForced, body.height]).toEqual([false, 1.8]);
});

test('a jump under a beam bumps the head and stays down', async () => {
  const { body, run } = await withBeam(1.3, { feet: { z: -3 } });
  const steps = run(1, { jump: true });
  expect(eventsOf(steps, 'headBump')).toHaveLength(1);
  expect(highest(steps)).toBeLessThan(0.3);
  expect([body.isCrouchForced, body.isGrounded]).toEqual([true, true]);
});

test('stands up when the beam is removed, or when it is tuned short enough', async () => {
  const { world, body, step } = await createScene({ shapes: [floor()] });
  const beam = world.addBox({ position: { x: 0, y: 2, z: 0 }, size: { x: 9, y: 1, z: 9 } });
  const heightAfter = (change) => {
    change();
    step();
    return [body.height, body.isCrouchForced];
  };
  expect(heightAfter(() => {})).toEqual([1, true]);
  expect(heightAfter(() => body.tune({ height: 1.4 }))).toEqual([1.4, false]);
  expect(heightAfter(() => body.tune({ height: 2, crouchHeight: 0.8 }))).toEqual([0.8, true]);
  expect(heightAfter(() => beam.remove())).toEqual([2, false]);
});
