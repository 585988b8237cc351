import { presets } from '../web/core/index.js';
import { RATES, combinations, createScene, distance, horizontal } from './support/scene.js';
import { floor } from './support/shapes.js';
import { about, createRide, vec } from './support/stage.js';

const TURNING = { turnSpeed: 6, turnAcceleration: 40, leanAngle: 0.2 };
const { abs, max, PI, sqrt } = Math;

/** A body that stands facing a yaw of 0. */
async function scene({ tuning, ...options } = {}) {
  const made = await createScene({
    shapes: [floor()],
    tuning: { ...TURNING, ...tuning },
    ...options,
  });
  made.step();
  return made;
}

function turnTime(angle, { turnSpeed, turnAcceleration } = TURNING) {
  const reachesTop = angle > turnSpeed ** 2 / turnAcceleration;
  return reachesTop
    ? angle / turnSpeed + turnSpeed / turnAcceleration
    : 2 * sqrt(angle / turnAcceleration);
}

test.each(combinations({ angle: [0.05, 0.5, -1.5, 3], hz: [30, 240] }))(
  'a turn of $angle takes its least time, and arrives with no overshoot, at $hz Hz',
  async ({ angle, hz }) => {
    const { body, step, hold } = await scene({ hz });
    const time = turnTime(abs(angle));
    hold({ forward: 1, yaw: angle });
    for (let i = 1; i <= hz; i++) {
      step();
      const left = (angle - body.facing) * Math.sign(angle);
      const timeLeft = max(time - i / hz, 0);
      expect(left).toBeGreaterThan(-1e-8);
      // The last stretch is braking at the full acceleration.
      if (timeLeft < Math.min(time / 2, 0.15)) expect(left).toBeCloseTo(20 * timeLeft ** 2, 7);
    }
  },
);

test.each(combinations({ walkSpeed: [2, 5], turnSpeed: [3, 9], hz: [30, 144] }))(
  'runs on a radius of $walkSpeed m/s over $turnSpeed rad/s at $hz Hz',
  async ({ walkSpeed, turnSpeed, hz }) => {
    const { body, step, run } = await scene({ hz, tuning: { walkSpeed, turnSpeed } });
    const radius = walkSpeed / turnSpeed;
    run(0.5, { forward: 1 });
    const centres = [];
    for (let i = 0; i < 2 * hz; i++) {
      body.input.yaw = body.facing + 2.5;
      const { x, z, velocity } = step();
      expect(horizontal(velocity)).toBeCloseTo(walkSpeed, 3);
      const toLeft = { x: -Math.cos(body.facing), z: Math.sin(body.facing) };
      if (i > hz / 2) centres.push({ x: x + radius * toLeft.x, z: z + radius * toLeft.z });
    }
    expect(max(...centres.map((centre) => horizontal(centre, centres[0])))).toBeLessThan(0.002);
  },
);

test('takes the shorter way round, and facing is never wrapped', async () => {
  const { body, run } = await scene();
  for (const yaw of [2, -2, 0]) run(1, { forward: 1, yaw });
  expect(body.facing).toBeCloseTo(2 * PI, 7);
});

test('a target that comes nearer in mid-turn is not overshot', async () => {
  const { body, run, step } = await scene({ hz: 240 });
  run(0.25, { forward: 1, yaw: 3 });
  const yaw = (body.input.yaw = body.facing + 0.02);
  for (let i = 0; i < 24; i++) {
    step();
    expect(body.facing).toBeLessThan(yaw + 1e-8);
  }
  expect(body.facing).toBeCloseTo(yaw, 7);
});

test('a tap is a whole turn, and with no input the look does not turn the body', async () => {
  const { body, run } = await scene();
  run(1 / 60, { right: 1 });
  run(1, { right: 0, yaw: 2 });
  expect(body.facing).toBeCloseTo(-PI / 2, 7);
});

test('strafing, it faces its yaw and runs straight where the input says', async () => {
  const { body, run } = await scene();
  const { x, z } = run(1, { right: 1, yaw: PI / 2, strafe: true }).at(-1);
  expect(body.facing).toBeCloseTo(PI / 2, 7);
  expect([x, z]).toEqual([expect.closeTo(0, 5), expect.closeTo(-(5 - 5 ** 2 / 100), 4)]);
});

test('with turning off it faces its yaw at once', async () => {
  const { body, run } = await scene({ tuning: presets.firstPerson });
  run(1 / 60, { right: 1, yaw: 1.25 });
  expect(body.facing).toBe(1.25);
});

test('teleport ends a turn, facing the yaw of its next step', async () => {
  const { body, run } = await scene();
  run(0.1, { right: 1, yaw: 0.5 });
  body.teleport(vec());
  run(1 / 60, { right: 0, yaw: 2 });
  expect([body.facing, body.lean]).toEqual([2, { forward: 0, right: 0 }]);
});

test('a turning deck turns a body that stands on it', async () => {
  const { body, run } = await createRide({ tuning: TURNING }, (time) => [vec(), about('y', time)]);
  run(2);
  expect(body.facing).toBeCloseTo(2, 5);
});

test('leans into a start, a stop and a turn, by its share of the full acceleration', async () => {
  const tuning = {
    groundAcceleration: 5,
    groundBraking: 2.5,
    turnSpeed: 0.5,
    effectEaseDuration: 0.02,
  };
  const { body, run } = await scene({ tuning, hz: 240 });
  const lean = (forward, right) => ({
    forward: expect.closeTo(forward, 3),
    right: expect.closeTo(right, 3),
  });
  run(0.5, { forward: 1 });
  expect(body.lean).toEqual(lean(0.2, 0));
  run(1);
  expect(body.lean).toEqual(lean(0, 0));
  // 5 m/s at 0.5 rad/s is 2.5 m/s² toward the middle of the turn.
  run(1, { yaw: -1 });
  expect(body.lean).toEqual(lean(0, 0.1));
  run(2);
  run(1, { forward: 0 });
  expect(body.lean).toEqual(lean(-0.1, 0));
});

async function playTimeline(tuning, hz) {
  const { run } = await createScene({ shapes: [floor()], tuning, hz });
  const inputs = [
    { forward: 1 },
    { yaw: 1.4 },
    { yaw: -0.6, sprint: true },
    { jump: true, yaw: 0.5 },
    { yaw: 2, jump: false },
    { yaw: -1.3 },
    { forward: 0 },
  ];
  return inputs.map((input) => run(0.5, input).at(-1));
}

test.each(['thirdPerson', 'acrobat'])('%s turns along one path at every rate', async (name) => {
  const [first, ...rest] = await Promise.all(RATES.map((hz) => playTimeline(presets[name], hz)));
  const gaps = rest.flatMap((path) => path.map((place, i) => distance(place, first[i])));
  expect(max(...gaps)).toBeLessThan(0.01);
});

test('lean changes no movement', async () => {
  const path = async (leanAngle) =>
    (await playTimeline({ ...TURNING, leanAngle }, 60)).map(({ x, y, z }) => [x, y, z]);
  expect(await path(1)).toEqual(await path(0));
});

test.each([1e-5, 2e-4, 1e-2])('a dive along a wall that leans by %d falls freely', async (tilt) => {
  const { world, body } = await scene({ tuning: presets.acrobat, feet: { y: 60 } });
  const size = vec(1, 200, 200);
  world.addBox({ position: vec(-0.81, 60, 0), size, rotation: about('z', tilt) });
  Object.assign(body.input, { forward: 1, yaw: 0.1, dive: true });
  for (let i = 0; i < 60; i++) world.step(1 / 60);
  // The hop is over in under 0.2 s, and then it falls at more than its gravity of 32.
  expect(body.state).toBe('dive');
  expect(body.feet.y).toBeLessThan(60.4 - 16 * 0.8 ** 2);
});
