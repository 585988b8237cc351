// Solids that move into a body.
import { SKIN, airborneCount, combinations, horizontal } from './support/scene.js';
import { block, degrees, floor, sheet, wall } from './support/shapes.js';
import {
  HEIGHT,
  KINDS,
  MAX_GAP,
  RADIUS,
  REACH,
  SLOP,
  WALK,
  about,
  createStage,
  expectBetween,
  expectNear,
  turn,
  vec,
} from './support/stage.js';

const kindsAtRates = (more) => combinations({ kind: KINDS, hz: [30, 144], ...more });
const flatKindsAtRates = (more) => kindsAtRates({ kind: ['box', 'mesh'], ...more });

/** A body at the origin, and a wall whose face is `ahead(time)` along the heading. */
async function createPush(
  { kind, thickness = 0.5, heading = 0, shapes = [floor()], hz, tuning },
  ahead,
) {
  const stage = await createStage({ shapes, hz });
  const pusher = stage.addMover(kind, vec(6, 30, thickness), (t) => [
    turn(vec(0, 0, thickness / 2 - ahead(t)), heading),
    about('y', heading),
  ]);
  const gap = (at) => -turn(at, -heading).z - ahead(at.time) - RADIUS;
  return { ...stage, pusher, gap, body: stage.addBody(vec(), tuning) };
}

test.each(flatKindsAtRates({ thickness: [0, 0.5], speed: [0.6, 2, 90], heading: [0, 2.2] }))(
  'a $kind $thickness m thick at $speed m/s, heading $heading, pushes a body before it at $hz Hz',
  async ({ speed, ...options }) => {
    const { run, gap, body } = await createPush(options, (t) => speed * t - 0.7);
    const steps = run(1);
    expectBetween(steps.map(gap), -SLOP, 0.4);
    expectBetween([gap(steps.at(-1))], 0, MAX_GAP);
    expectNear(turn(body.feet, -options.heading).x, 0);
    expectNear(horizontal(body.velocity), speed);
    expect(airborneCount(steps)).toBe(0);
    expect(steps.some(({ pinnedBy }) => pinnedBy)).toBe(false);
  },
);

test.each(flatKindsAtRates())(
  'walking into a $kind does not hold it up at $hz Hz',
  async (options) => {
    const { run, gap } = await createPush(options, (t) => 2 * t - 0.7);
    expectBetween(run(2, { forward: -1 }).slice(options.hz).map(gap), -SLOP, MAX_GAP);
  },
);

test.each(flatKindsAtRates({ angle: [-30, 15, 40], speed: [2, 12] }))(
  'a $kind pushes a body along a $angle° ramp at $speed m/s at $hz Hz',
  async ({ angle, speed, ...options }) => {
    const slope = Math.tan(degrees(angle));
    const shapes = [
      sheet([
        [-9, 0],
        [1, 0],
        [21, 20 * slope],
      ]),
    ];
    const { run, gap, body } = await createPush({ ...options, shapes }, (t) => speed * t - 1);
    const steps = run(6 / speed);
    expect(steps.some(({ pinnedBy }) => pinnedBy)).toBe(false);
    expect(airborneCount(steps)).toBe(0);
    expectBetween(steps.map(gap), -SLOP, 1);
    expectBetween([gap(steps.at(-1))], 0, MAX_GAP);
    expectNear(body.feet.y, (-body.feet.z - 1) * slope + REACH * Math.hypot(1, slope) - RADIUS);
  },
);

test.each(flatKindsAtRates({ rise: [0.1, 0.3] }))(
  'a $kind pushes a body up a kerb of $rise m at $hz Hz',
  async ({ rise, ...options }) => {
    const shapes = [floor(), block(1, 20, 0, rise)];
    const { run, gap, body } = await createPush({ ...options, shapes }, (t) => 2 * t - 1);
    const steps = run(2);
    expect(steps.some(({ pinnedBy }) => pinnedBy)).toBe(false);
    expectBetween(steps.map(gap), -SLOP, 1);
    expectNear(body.feet.y, rise + SKIN);
  },
);

test.each(flatKindsAtRates({ speed: [3, 12] }))(
  'a body that a $kind pushes off a ledge flies on at $speed m/s at $hz Hz',
  async ({ speed, ...options }) => {
    const shapes = [block(-9, 1, -1, 0)];
    const { run, body } = await createPush({ ...options, shapes }, (t) =>
      Math.min(speed * t - 1, 2),
    );
    run(1.5);
    expect(body.isGrounded).toBe(false);
    expectNear(body.velocity.z, -speed);
    expectNear(body.airVelocity.z, -speed);
  },
);

test.each(flatKindsAtRates({ speed: [2, 30], thickness: [0.02, 3], depth: [0.1, 0.5] }))(
  'a $kind $thickness m thick at $speed m/s pins a body $depth m deep at a wall at $hz Hz, then lets go',
  async ({ speed, depth, ...options }) => {
    const shapes = [floor(), wall([-9, -1], [9, -1])];
    const ahead = (t) => Math.min(speed * t - 1, 0.4 + depth, 1 - speed * (t - 1.5));
    const { run, body, pusher } = await createPush({ ...options, shapes }, ahead);
    run(1.5);
    expect(body.pinnedBy).toBe(pusher);
    run(1);
    expect(body.pinnedBy).toBeNull();
    expectNear(horizontal(body.feet, vec(0, 0, REACH - 1)), 0, MAX_GAP);
    expectNear(run(0.5, { right: 1 }).at(-1).x, WALK / 2, MAX_GAP);
  },
);

test.each(kindsAtRates({ lowest: [1.5, 1, 0.1] }))(
  'a $kind press that comes down to $lowest m leaves a body on the floor and free at $hz Hz',
  async ({ kind, hz, lowest }) => {
    const { addBody, addMover, run } = await createStage({ shapes: [floor()], hz });
    const underside = (t) => lowest + Math.abs(t - 2);
    const press = addMover(kind, vec(6, 1, 6), (t) => [vec(0, underside(t) + 0.5)]);
    const body = addBody(vec(0.5));
    const steps = run(4);
    expectBetween(
      steps.map(({ y }) => y),
      0,
      MAX_GAP,
    );
    expect(steps[2 * hz - 1].pinnedBy).toBe(press);
    expect(body.pinnedBy).toBeNull();
    expect(body.height).toBe(HEIGHT);
    expectNear(horizontal(run(0.5, { forward: 1 }).at(-1), vec(0.5, 0, -WALK / 2)), 0);
  },
);

test.each(flatKindsAtRates({ rate: [1, -4, 15] }))(
  'a $kind door turning at $rate rad/s sweeps a body aside and never passes it at $hz Hz',
  async ({ kind, hz, rate }) => {
    const { addBody, addMover, run } = await createStage({ shapes: [floor()], hz });
    addMover(kind, vec(8, 3, 0.04), (t) => [vec(0, 1.5), about('y', rate * t)]);
    const side = -Math.sign(rate);
    addBody(vec(1, 0, side));
    const steps = run(2).map((at) => ({ ...at, ...turn(at, -rate * at.time) }));
    const gaps = steps.filter((at) => horizontal(at) < 4).map(({ z }) => side * z - 0.02 - RADIUS);
    expectBetween(gaps, -SLOP, 1);
    expect(Math.min(...gaps)).toBeLessThan(MAX_GAP);
    expect(steps.some(({ pinnedBy }) => pinnedBy)).toBe(false);
  },
);

test.each([2, 50])('a post that comes at %d m/s shoulders a body out of its way', async (speed) => {
  const { addBody, addMover, run } = await createStage({ shapes: [floor()] });
  addMover('cylinder', vec(1, 4), (t) => [vec(speed * t - 2, 2)]);
  const body = addBody(vec(0, 0, 0.2));
  const gaps = run(3).map((at) => horizontal(at, vec(speed * at.time - 2)) - 0.5 - RADIUS);
  expectBetween(gaps, -SLOP, Infinity);
  expectBetween([body.feet.z - 0.5 - RADIUS], 0, 0.1);
});
