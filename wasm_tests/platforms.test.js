// Standing on, leaving and landing on solids that move.
import {
  SKIN,
  airborneCount,
  combinations,
  distance,
  eventsOf,
  highest,
  horizontal,
} from './support/scene.js';
import { block, wall } from './support/shapes.js';
import {
  GRAVITY,
  JUMP,
  KINDS,
  MAX_GAP,
  RADIUS,
  REACH,
  SLOP,
  about,
  createRide,
  createStage,
  expectBetween,
  expectNear,
  turn,
  vec,
} from './support/stage.js';

const kindsAtRates = (more) => combinations({ kind: KINDS, hz: [30, 144], ...more });

/** The body stays grounded at `place(time)`, a point of the deck. */
function expectRiding(steps, place) {
  expect(airborneCount(steps)).toBe(0);
  expectBetween(
    steps.map((at) => horizontal(at, place(at.time))),
    0,
    SLOP,
  );
  expectBetween(
    steps.map((at) => at.y - place(at.time).y),
    -SLOP,
    MAX_GAP,
  );
}

const swing = (time) => 3 - 3 * Math.cos((4 / 3) * time);

test.each(kindsAtRates({ way: [vec(1), vec(0, -1), vec(-2, 2, 3)] }))(
  'a rider keeps its place on a $kind that swings along $way at $hz Hz',
  async ({ way, ...options }) => {
    const place = (t) => vec(way.x * swing(t), way.y * swing(t), way.z * swing(t));
    const { run, body, deck } = await createRide(options, (t) => [place(t)]);
    expectRiding(run(8), place);
    expect(body.groundSolid).toBe(deck);
    expect(body.state).toBe('idle');
  },
);

test.each(kindsAtRates({ rate: [1.5, -6] }))(
  'a rider follows the arc of a $kind that spins up to $rate rad/s at $hz Hz',
  async ({ rate, ...options }) => {
    const angle = (t) => rate * (t < 1 ? (t * t) / 2 : t - 0.5);
    const { run } = await createRide({ ...options, feet: vec(2) }, (t) => [
      vec(),
      about('y', angle(t)),
    ]);
    const steps = run(10);
    expectRiding(steps, (t) => turn(vec(2), angle(t)));
    expect(steps.reduce((sum, { turned }) => sum + turned, 0)).toBeCloseTo(angle(10), 6);
  },
);

test.each(kindsAtRates({ pull: [-3 * GRAVITY, GRAVITY] }))(
  'a rider stays on a $kind lift that accelerates at $pull m/s² at $hz Hz, and can jump',
  async ({ pull, ...options }) => {
    const height = (t) => pull * (t < 0.5 ? (t * t) / 2 : t / 2 - 0.125);
    const { run } = await createRide(options, (t) => [vec(0, height(t))]);
    expectRiding(run(0.5), (t) => vec(0, height(t)));
    const steps = run(1, { jump: true }).map((at) => ({ ...at, y: at.y - height(at.time) }));
    expectNear(highest(steps), JUMP + SKIN, MAX_GAP);
    expectBetween(
      steps.map(({ y }) => y),
      -SLOP,
      Infinity,
    );
    expect(eventsOf(steps, 'land')).toHaveLength(1);
  },
);

test.each(kindsAtRates({ out: [0, 3] }))(
  'a rider $out m from the pivot of a rocking $kind stays on it without creeping at $hz Hz',
  async ({ out, ...options }) => {
    const tilt = (t) => 0.5 * Math.sin(Math.PI * t);
    const { run, body } = await createRide({ ...options, feet: vec(out) }, (t) => [
      vec(),
      about('z', tilt(t)),
    ]);
    const steps = run(6);
    const gap = ({ x, y, time }) =>
      (y + RADIUS + 0.2) * Math.cos(tilt(time)) - x * Math.sin(tilt(time)) - 0.2 - RADIUS;
    expect(airborneCount(steps)).toBe(0);
    expectBetween(steps.map(gap), -SLOP, MAX_GAP);
    expectNear(body.feet.x, out, MAX_GAP);
  },
);

test.each(kindsAtRates({ speed: [1, 40] }))(
  'a $kind that passes under a wall at $speed m/s leaves its rider behind at $hz Hz',
  async ({ speed, ...options }) => {
    const shapes = [wall([2, -9], [2, 9])];
    const { run } = await createRide({ ...options, shapes }, (t) => [vec(Math.min(speed * t, 5))]);
    const steps = run(6);
    expectRiding(steps, (t) => vec(Math.min(speed * t, 2 - REACH)));
    expect(steps.some(({ pinnedBy }) => pinnedBy)).toBe(false);
  },
);

test.each(combinations({ kind: ['box', 'mesh'], hz: [30, 144], speed: [-9, 3, 9], rate: [0, 1] }))(
  '$kind railings hold a walker on a deck at $speed m/s and $rate rad/s at $hz Hz',
  async ({ speed, rate, ...options }) => {
    const pose = (t, local) => {
      const { x, y, z } = turn(local, rate * t);
      return [vec(x + speed * t, y + t, z), about('y', rate * t)];
    };
    const { addMover, step, body } = await createRide(options, (t) => pose(t, vec()));
    addMover(options.kind, vec(0.1, 1, 4), (t) => pose(t, vec(2.05, 0.5)));
    addMover(options.kind, vec(4, 1, 0.1), (t) => pose(t, vec(0, 0.5, -2.05)));
    Object.assign(body.input, { forward: 1, yaw: -1 });
    const steps = Array.from({ length: 2 * options.hz }, () => {
      const at = step();
      body.input.yaw += at.turned;
      return { ...at, ...turn(vec(at.x - speed * at.time, at.y, at.z), -rate * at.time) };
    });
    expect(airborneCount(steps)).toBe(0);
    expect(steps.some(({ pinnedBy }) => pinnedBy)).toBe(false);
    const late = steps.filter(({ time }) => time > 1.5);
    expectBetween(
      late.flatMap(({ x, z }) => [2 - RADIUS - x, 2 - RADIUS + z]),
      -SLOP,
      MAX_GAP,
    );
  },
);

test.each(kindsAtRates())(
  'a $kind lift pins its rider under a ceiling at $hz Hz, and brings it back',
  async (options) => {
    const shapes = [block(-9, 9, 3, 4)];
    const { run, deck, body } = await createRide({ ...options, shapes }, (t) => [
      vec(0, 1.6 - Math.abs(1.6 - t)),
    ]);
    expect(run(1).some(({ pinnedBy }) => pinnedBy)).toBe(false);
    expect(run(0.6).at(-1).pinnedBy).toBe(deck);
    const last = run(2).at(-1);
    expectRiding([last], (t) => vec(0, 3.2 - t));
    expect(body.pinnedBy).toBeNull();
  },
);

describe.each(kindsAtRates())('on a $kind at $hz Hz', (options) => {
  const cruise = (t) => [vec(5 * t, t, -2 * t)];

  test('a jump keeps the speed of the deck and comes down on the same spot', async () => {
    const { run, body } = await createRide(options, cruise);
    run(0.5);
    expectNear(distance(body.groundVelocity, vec(5, 1, -2)), 0);
    expect(body.airVelocity).toEqual(vec());
    run(0.2, { jump: true });
    expectNear(distance(body.airVelocity, vec(5, 1, -2)), 0);
    expect(body.groundVelocity).toEqual(vec());
    expectRiding(run(1).slice(-3), (t) => cruise(t)[0]);
  });

  test('a jump from a turntable leaves along the tangent', async () => {
    const { run, body } = await createRide({ ...options, feet: vec(2) }, (t) => [
      vec(),
      about('y', t),
    ]);
    run(1);
    run(0.2, { jump: true });
    expectNear(distance(body.airVelocity, turn(vec(0, 0, -2), 1)), 0);
  });

  test('a rider whose deck is removed flies on', async () => {
    const { run, body, deck, scripts } = await createRide(options, cruise);
    run(1);
    scripts.delete(deck);
    deck.remove();
    expect(body.groundSolid).toBeNull();
    expectNear(distance(run(1).at(-1), vec(10, 2 + SKIN - GRAVITY / 2, -4)), 0);
  });

  test('a deck that is teleported takes no one along and throws no one', async () => {
    const { run, body, deck, scripts } = await createRide(options, () => [vec()]);
    run(0.5);
    scripts.delete(deck);
    deck.teleport(vec(2, -0.1), about('y', 1));
    const steps = run(0.5);
    expectRiding(steps, () => vec(0, 0.1));
    expect(steps[0].turned).toBe(0);
    expectNear(distance(steps[0].velocity, vec()), 0);
    deck.teleport(vec(50));
    expectNear(distance(run(0.5).at(-1), vec(0, 0.1 + SKIN - GRAVITY / 8)), 0);
    expect(body.airVelocity).toEqual(vec());
  });

  test.each([-3, 0, 8, 60])('a fall onto a deck rising at %d m/s lands once', async (speed) => {
    const { run } = await createRide({ ...options, feet: vec(0, 3) }, (t) => [vec(t, speed * t)]);
    const steps = run(1);
    const lands = eventsOf(steps, 'land');
    expect(lands).toHaveLength(1);
    /** Metres per second. The meeting is found to within a slice of the step. */
    const IMPACT_ERROR = 0.1;
    expectNear(lands[0].impactSpeed, Math.sqrt(speed ** 2 + 6 * GRAVITY), IMPACT_ERROR);
    expectBetween(
      steps.map(({ y, time }) => y - speed * time),
      -SLOP,
      3 + 1,
    );
    expectBetween([steps.at(-1).y - speed], 0, MAX_GAP);
  });
});

test('a step of no time keeps the pose for the next one', async () => {
  const { world, addBody } = await createStage();
  const deck = world.addBox({ position: vec(0, -0.5), size: vec(4, 1, 4) });
  const body = addBody(vec());
  world.step(0.1);
  deck.moveTo(vec(1, -0.5));
  world.step(0);
  expect(body.feet.x).toBe(0);
  world.step(0.1);
  expectNear(body.feet.x, 1);
  expectNear(body.groundVelocity.x, 10);
  world.step(0.1);
  expectNear(body.feet.x, 1);
  expect(body.groundVelocity).toEqual(vec());
});

test.each(combinations({ kind: KINDS, dt: [0.2, 1, 30] }))(
  'a rider is still on its $kind, at its true speed, after steps of $dt s',
  async ({ kind, dt }) => {
    const place = (t) => vec(3 * t, -2 * t);
    const { step, body } = await createRide({ kind }, (t) => [place(t)]);
    expectRiding([step(dt), step(dt), step(1 / 60)], place);
    step(dt);
    expectNear(distance(body.groundVelocity, vec(3, -2)), 0);
  },
);
