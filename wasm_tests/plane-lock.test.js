// Scenes are turned by their heading, and their plane is x = 0: the body goes along z.
import { createRandom } from '../test_support/random.js';
import { createWorld, presets } from '../web/core/index.js';
import { expectSameAtAllRates, sceneWith } from './support/platformer.js';
import { SKIN, airborneCount, combinations, distance, highest } from './support/scene.js';
import { block, degrees, flight, quad, sheet, wall } from './support/shapes.js';
import { createSoup } from './support/soak.js';
import { Oracle } from './support/oracle.js';
import {
  JUMP,
  REACH,
  WALK,
  about,
  createRide,
  createStage,
  expectBetween,
  expectNear,
  turn,
  vec,
} from './support/stage.js';

const lock = (heading = 0) => ({ planeLock: true, planeLockYaw: heading + Math.PI / 2 });
const locked = ({ heading = 0, ...options }) => sceneWith(lock(heading), { heading, ...options });
const expectInPlane = (steps, x = 0) =>
  expectBetween(
    steps.map((step) => step.x),
    x - 1e-9,
    x + 1e-9,
  );

/** A shape turned about y. */
const turned = (shape, angle) =>
  shape.map((_, i) => {
    const at = i - (i % 3);
    return Object.values(turn(vec(...shape.slice(at, at + 3)), angle))[i % 3];
  });
const bank = (angle, y = 5) => {
  const rise = 2 * Math.tan(degrees(angle));
  return quad([-2, y - rise, 9], [2, y + rise, 9], [2, y + rise, -30], [-2, y - rise, -30]);
};
const stairs = (angle) => turned(sheet([...flight(2, 0, 0.2, 0.35, 8), [30, 1.6]]), degrees(angle));

describe.each([0, -2.3])('in a plane at heading %f', (heading) => {
  test('input and throws keep only their part along it, and the body faces along it', async () => {
    const { run, body } = await locked({ heading, tuning: { airBraking: 0 } });
    const steps = run(1, { forward: 1, yaw: degrees(120) });
    expectNear(steps.at(-1).z, WALK / 2);
    expectNear(Math.cos(body.facing - heading), -1);
    steps.push(...run(0.1, { yaw: degrees(90) }));
    body.addVelocity(turn(vec(7, 10, -3), heading));
    steps.push(...run(0.5));
    expectNear(steps.at(-1).z, WALK / 2 - 1.5);
    expectInPlane(steps);
  });

  test.each([5, 45, 80])(
    'a wall at %i° to it stops the body, which can jump and leave',
    async (angle) => {
      const [sin, cos] = [Math.sin(degrees(angle)), Math.cos(degrees(angle))];
      const shapes = [wall([-20 * sin, 20 * cos - 6], [20 * sin, -20 * cos - 6])];
      const { run } = await locked({ heading, shapes });
      const steps = [...run(2, { forward: 1 }), ...run(1, { jump: true })];
      expectNear(-steps.at(-1).z, 6 - REACH / sin, 0.005);
      expectNear(highest(steps), JUMP + SKIN);
      expectNear(run(1, { forward: -1 }).at(-1).z - steps.at(-1).z, WALK);
      expectInPlane(steps);
    },
  );

  test.each([20, 45, 70])('a slope of %i° across it is level ground', async (angle) => {
    const { run } = await locked({ heading, shapes: [bank(angle)], feet: { y: 6 } });
    const { y } = run(1).at(-1);
    expectNear(y, 5 + REACH / Math.cos(degrees(angle)) - 0.3);
    const steps = run(2, { forward: 1 });
    expectNear(-steps.at(-1).z, 2 * WALK);
    expect(airborneCount(steps)).toBe(0);
    expectNear(highest(run(1, { jump: true })), y + JUMP);
    expectInPlane(steps);
  });

  test.each([20, 45, 70])('stairs at %i° are walked up and down', async (angle) => {
    const { run } = await locked({ heading, shapes: [stairs(angle)] });
    const steps = [...run(4, { forward: 1 }), ...run(4, { forward: -1 })];
    expectNear(highest(steps), 1.6 + SKIN);
    expectNear(-steps[479].z, 4 * WALK, 0.01);
    expect(airborneCount(steps)).toBe(0);
    expectInPlane(steps);
  });
});

describe('what lies partly beside the plane', () => {
  test.each(combinations({ kind: ['crate', 'ball', 'body'], x: [0, 0.4, 0.55] }))(
    'stops the body, and is jumped over: %j',
    async ({ kind, x }) => {
      const { run, world } = await locked({ tuning: { jumpHeight: 2 } });
      const position = vec(x, 0.4, -2);
      if (kind === 'crate')
        world.addBox({ position, size: vec(0.6, 0.8, 0.6), rotation: about('y', 0.5) });
      if (kind === 'ball') world.addSphere({ position, radius: 0.45 });
      if (kind === 'body') world.addBody({ feet: vec(x, 0, -2), tuning: { height: 1 } });
      const steps = run(1, { forward: 1 });
      expectBetween([-steps.at(-1).z], 1, 2);
      steps.push(...run(2, { jump: true }));
      expect(-steps.at(-1).z).toBeGreaterThan(7);
      expectInPlane(steps);
    },
  );

  test.each([0, 1])('is run along if it only touches, at heading %f', async (heading) => {
    const shapes = [0, 1, 2].map((i) => block(3 * i - 1, 3 * i + 2, 0, 4, REACH, 2));
    const { run } = await locked({ shapes, heading, tuning: { wallSlideSpeed: 1 } });
    expectNear(-run(2, { forward: 1, jump: true }).at(-1).z, 2 * WALK);
  });

  test.each(combinations({ x: [0, 0.9, 1.2, 1.299], angle: [0, 0.01, 0.6] }))(
    'is left by a short way, by a body that is put down in it: %j',
    async ({ x, angle }) => {
      const { run, world, body } = await locked({});
      world.addBox({ position: vec(x, 1, 0), size: vec(2, 2, 2), rotation: about('y', angle) });
      const steps = run(0.1);
      expect(distance(steps[0], vec())).toBeLessThan(2.1);
      const position = { ...body.feet, y: body.feet.y + 0.9 };
      expect(world.overlapCapsule({ position, radius: 0.299, height: 1.798, mask: 1 })).toEqual([]);
      expectInPlane(steps);
    },
  );

  test('two bodies in one spot part along it', async () => {
    const { run, world } = await locked({});
    const other = world.addBody({ tuning: lock() });
    const steps = run(1);
    expect(Math.abs(steps.at(-1).z - other.feet.z)).toBeGreaterThan(0.6);
    expectInPlane([...steps, other.feet]);
  });
});

describe('among moving solids', () => {
  test('a deck carries the body along the plane, and slides out from under it', async () => {
    const { run } = await createRide({ width: 4, tuning: lock() }, (time) => [
      vec(time, 0, -2 * time),
    ]);
    const steps = run(3);
    expectNear(steps[89].z, -3);
    expect(steps.at(-1).y).toBeLessThan(-2);
    expectInPlane(steps);
  });

  test.each(combinations({ hz: [30, 240], x: [0, 1] }))(
    'a turntable carries it at its speed along the plane: %j',
    async ({ hz, x }) => {
      const options = { hz, width: 12, kind: 'cylinder', feet: vec(x, 0, 3), tuning: lock() };
      const steps = (await createRide(options, (time) => [vec(), about('y', 2 * time)])).run(2);
      expectNear(steps.at(-1).z, 3 - 2 * x * 2, 0.005);
      expect(steps.filter((step) => step.turned !== 0)).toEqual([]);
      expectInPlane(steps, x);
    },
  );

  async function pushed(angle, velocity, hz = 60) {
    const stage = await createStage({ shapes: [block(-50, 50, -1, 0)], hz });
    stage.addMover('box', vec(12, 3, 1), (time) => [
      turn(vec(0, 1.5, 1.5 - velocity * time), degrees(angle)),
      about('y', degrees(angle)),
    ]);
    stage.addBody(vec(), lock());
    return stage;
  }

  test.each([0, 30, 60])('a pusher at %i° moves it along the plane', async (angle) => {
    const steps = (await pushed(angle, 2)).run(1.5);
    expectNear(-steps.at(-1).z, (2 + REACH) / Math.cos(degrees(angle)), 0.005);
    expect(steps.filter(({ pinnedBy }) => pinnedBy)).toEqual([]);
    expectInPlane(steps);
  });

  test.each([85, 90])('a pusher at %i° pins it, passes, and leaves it free', async (angle) => {
    const { run } = await pushed(angle, 2);
    const steps = run(2);
    expect(steps[40].pinnedBy).not.toBeNull();
    expect(highest(steps)).toBeLessThan(0.01);
    expectNear(steps.at(-1).z - run(1, { forward: 1 }).at(-1).z, WALK);
    expectInPlane(steps);
  });

  test('a push at an angle is the same at any step rate', () =>
    expectSameAtAllRates(
      (hz) => pushed(40, 2, hz),
      [
        [4, {}],
        [4, { jump: true }],
      ],
    ));
});

test('a teleport takes the plane along, and turning the lock off frees the body', async () => {
  const { run, body } = await locked({});
  body.teleport(vec(3, 0, 0));
  expectInPlane(run(0.5, { forward: 1, right: 1 }), 3);
  body.tune({ planeLock: false });
  expectNear(run(1, { forward: 0 }).at(-1).x, 3 + WALK);
});

test.each([
  ['stairs at an angle', [stairs(40)]],
  [
    'a bank',
    [
      bank(30, -0.5),
      turned(
        sheet([
          [3, 0],
          [9, 3],
          [9, 0],
        ]),
        0.7,
      ),
    ],
  ],
  ['a turned block', [turned(block(3, 5, 0, 2.8), 0.5)]],
])('sideScroller is the same at any step rate, over %s', (_, shapes) =>
  expectSameAtAllRates(
    (hz) => sceneWith(presets.sideScroller, { shapes, hz, heading: 1, tuning: lock(1) }),
    [
      [2, { forward: 1 }],
      [3, { jump: true }],
      [2, { jump: false, dash: true }],
      [4, { jump: true }],
      [6, { forward: -1 }],
    ],
  ),
);

test('random play among tumbled triangles never drifts, sinks or hangs', async () => {
  const random = createRandom('plane');
  const mesh = createSoup(3);
  const oracle = new Oracle(mesh);
  const world = await createWorld();
  world.addMesh(mesh);
  const faults = [];
  for (let outing = 0; outing < 30; outing++) {
    const yaw = random(-3, 3);
    const start = vec(random(-9, 9), 6, random(-9, 9));
    const body = world.addBody({
      feet: start,
      tuning: { ...presets.sideScroller, planeLockYaw: yaw },
    });
    let hangTime = 0;
    for (let i = 0; i < 300; i++) {
      if (i % 10 === 0) {
        const [jump, dash, crouch] = [0.4, 0.1, 0.1].map((chance) => random() < chance);
        Object.assign(body.input, {
          yaw,
          right: Math.round(random(-1.4, 1.4)),
          jump,
          dash,
          crouch,
        });
      }
      const before = body.feet;
      world.step(1 / 60);
      const { feet, state } = body;
      const moved = distance(before, feet);
      hangTime = body.isGrounded || moved > 1e-3 || state === 'dash' ? 0 : hangTime + 1 / 60;
      const fault =
        (!(Math.abs(turn(feet, -yaw).z - turn(start, -yaw).z) < 1e-9) && 'drifted') ||
        (oracle.gap(body) < 0 && 'sunk') ||
        (hangTime > 0.25 && 'hanging') ||
        (moved > 1.5 && 'leapt');
      if (fault) faults.push({ fault, outing, state, feet });
    }
    body.remove();
  }
  expect(faults).toEqual([]);
});
