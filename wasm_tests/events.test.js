import { INSTANT, RATES, SKIN, combinations, createScene, eventsOf } from './support/scene.js';
import { block, flight, floor, sheet } from './support/shapes.js';

const shapes = [floor()];
const typesOf = (steps) => steps.flatMap(({ events }) => events.map(({ type, to }) => to ?? type));

test.each(combinations({ strideLength: [0.05, 0.8, 2], walkSpeed: [2, 20], hz: [4, 144] }))(
  'a footstep comes every $strideLength m at $walkSpeed m/s, $hz Hz',
  async ({ strideLength, walkSpeed, hz }) => {
    const { run } = await createScene({
      shapes,
      tuning: { ...INSTANT, strideLength, walkSpeed },
      hz,
    });
    const count = eventsOf(
      run(8 / walkSpeed + 2, { forward: 1 }).slice(-2 * hz),
      'footstep',
    ).length;
    expect(Math.abs(count - (2 * walkSpeed) / strideLength)).toBeLessThan(1);
  },
);

test('each footstep comes at the bottom of the bob', async () => {
  const { body, run, runUntil } = await createScene({
    shapes,
    tuning: { headBobHeight: 1 },
    hz: 240,
  });
  run(1.5, { forward: 1 });
  for (const sprint of [false, false, true, true]) {
    runUntil((step) => eventsOf([step], 'footstep').length > 0, { sprint });
    expect(body.headBob).toBeLessThan(-0.99);
  }
});

test('footsteps name the solid underfoot', async () => {
  const { world, solid, run } = await createScene({ shapes });
  const rug = world.addBox({ position: { x: 0, y: 0, z: -6 }, size: { x: 4, y: 0.1, z: 4 } });
  const solids = eventsOf(run(2.5, { forward: 1 }), 'footstep').map((event) =>
    [solid, rug].indexOf(event.solid),
  );
  expect(solids).toEqual([0, 0, 1, 1, 0, 0]);
});

test('there are no footsteps against a wall, in the air or in a slide', async () => {
  const { run } = await createScene({
    shapes: [floor(), block(1, 2, 0, 9)],
    tuning: { strideLength: 0.1 },
  });
  run(0.5, { forward: 1, sprint: true });
  expect(eventsOf(run(1), 'footstep')).toEqual([]);
  expect(eventsOf(run(0.5, { yaw: Math.PI }), 'footstep')).not.toEqual([]);
  expect(eventsOf(run(0.5, { jump: true }), 'footstep')).toEqual([]);
  run(0.5);
  expect(eventsOf(run(0.5, { crouch: true }), 'footstep')).toEqual([]);
});

test.each(combinations({ drop: [0.5, 3, 100], hz: [4, 30, 240] }))(
  'a fall of $drop m lands once, with its impact speed and its solid, $hz Hz',
  async ({ drop, hz }) => {
    const { solid, run } = await createScene({ shapes, feet: { y: drop + SKIN }, hz });
    const [landing, ...more] = eventsOf(run(3.5), 'land');
    expect(more).toEqual([]);
    expect(landing.impactSpeed).toBeCloseTo(Math.min(Math.sqrt(50 * drop), 55), 2);
    expect(landing.solid).toBe(solid);
  },
);

test.each(RATES)('a head bump has the speed left at the ceiling, %i Hz', async (hz) => {
  const { world, run } = await createScene({ shapes, tuning: INSTANT, hz });
  const ceiling = world.addBox({ position: { x: 0, y: 2.8, z: 0 }, size: { x: 4, y: 1, z: 4 } });
  const [bump, ...more] = eventsOf(run(1, { jump: true }), 'headBump');
  expect(more).toEqual([]);
  expect(bump.impactSpeed).toBeCloseTo(Math.sqrt(40 * (1.2 - 0.5 + 2 * SKIN)), 2);
  expect(bump.solid).toBe(ceiling);
});

test.each([4, 30, 240])(
  'a run, a jump and a slide report everything once and in order, %i Hz',
  async (hz) => {
    const { run } = await createScene({ shapes, tuning: { strideLength: 100 }, hz });
    const inputs = [
      {},
      { forward: 1 },
      { sprint: true },
      { jump: true },
      { crouch: true },
      { crouch: false, forward: 0 },
    ];
    const steps = inputs.flatMap((input) => run(1.25, input));
    expect(typesOf(steps).join(' ')).toBe(
      'walk sprint jump jump fall land sprint slideStart slide slideEnd crouch walk idle',
    );

    let state = 'idle';
    for (const step of steps) {
      for (const { from, to } of eventsOf([step], 'stateChange')) {
        expect(from).toBe(state);
        state = to;
      }
      expect(step.state).toBe(state);
    }
  },
);

test('a buffered jump still reports its landing', async () => {
  const { run } = await createScene({ shapes, feet: { y: 0.1 } });
  run(1 / 60);
  expect(typesOf(run(0.2, { jump: true }))).toEqual(['land', 'jump', 'jump']);
});

test('stairs and jumps along a wall report no landings or bumps of their own', async () => {
  const profile = [[-5, 0], ...flight(1, 0, 0.2, 0.3, 5), ...flight(4, 1, -0.2, 0.3, 5), [30, 0]];
  const { run } = await createScene({ shapes: [sheet(profile), block(9, 10, 0, 9)] });
  const steps = [...run(2, { forward: 1 }), ...run(1, { jump: true, yaw: 0.5 })];
  expect(eventsOf(steps, 'land')).toHaveLength(1);
  expect(eventsOf(steps, 'headBump')).toEqual([]);
});

test('each body hears only its own events', async () => {
  const { world, body, run } = await createScene({ shapes });
  const other = world.addBody({ feet: { x: 5, y: 0, z: 0 } });
  other.input.crouch = true;
  run(1 / 60, { jump: true });
  expect([typesOf([body]), typesOf([other])]).toEqual([['jump', 'jump'], ['crouch']]);
});
