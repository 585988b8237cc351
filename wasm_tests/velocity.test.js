import {
  RATES,
  SKIN,
  airborneCount,
  combinations,
  createScene,
  distance,
  eventsOf,
  highest,
} from './support/scene.js';
import { block, floor, sheet } from './support/shapes.js';

const vector = (parts) => ({ x: 0, y: 0, z: 0, ...parts });

async function standing({ shapes = [floor()], ...options } = {}) {
  const scene = await createScene({ shapes, ...options });
  scene.run(0.5);
  return scene;
}

const onGrade = (grade) =>
  standing({
    shapes: [
      sheet([
        [-50, -50 * grade],
        [50, 50 * grade],
      ]),
    ],
    feet: { y: 0.2 },
  });

test.each(combinations({ method: ['setVelocity', 'addVelocity'], hz: RATES }))(
  '$method launches a standing body on a parabola, $hz Hz',
  async ({ method, hz }) => {
    const { body, run } = await standing({ hz });
    body[method]({ x: 3, y: 12, z: -4 });
    expect(body.velocity).toEqual({ x: 3, y: 12, z: -4 });
    const steps = run(0.5);
    expect(distance(steps.at(-1), { x: 1.5, y: SKIN + 6 - 2.5, z: -2 })).toBeLessThan(1e-4);
    expect(eventsOf(steps, 'jump')).toEqual([]);
  },
);

test.each([0, -50])('a shove with y %i keeps the ground and is braked', async (y) => {
  const { body, run } = await standing();
  body.setVelocity({ x: 20, y, z: 0 });
  const steps = run(1);
  expect(airborneCount(steps)).toBe(0);
  expect(eventsOf(steps, 'land')).toEqual([]);
  expect(steps.at(-1)).toMatchObject({ x: expect.closeTo(20 ** 2 / 80, 4), state: 'idle' });
});

test('addVelocity adds to a walk and to itself, and setVelocity replaces both', async () => {
  const { body, run } = await standing();
  run(0.5, { forward: 1 });
  body.addVelocity(vector({ x: 1, y: 2 }));
  body.addVelocity(vector({ x: 1, y: 3 }));
  expect(distance(body.velocity, { x: 2, y: 5, z: -5 })).toBeLessThan(1e-9);
  body.setVelocity(vector({ y: 1 }));
  expect(body.velocity).toEqual(vector({ y: 1 }));
});

test.each([-0.7, 0.7])(
  'on a grade of %f, velocity runs along the ramp and can be set back unchanged',
  async (grade) => {
    const { body, run, step } = await onGrade(grade);
    run(0.5, { forward: 1 });
    for (let i = 0; i < 30; i++) {
      body.setVelocity(body.velocity);
      body.addVelocity(vector());
      const { velocity, isGrounded } = step();
      expect(isGrounded).toBe(true);
      expect(distance(velocity, { x: 0, y: 5 * grade, z: -5 })).toBeLessThan(1e-4);
    }
  },
);

test.each([-0.7, 0.7])(
  'on a grade of %f, a level push keeps the ground and an upward one leaves it',
  async (grade) => {
    const { body, run } = await onGrade(grade);
    run(0.5, { forward: 1 });
    body.addVelocity(vector({ z: -5 }));
    expect(airborneCount(run(0.5))).toBe(0);
    body.addVelocity(vector({ y: 2 }));
    expect(airborneCount(run(0.1))).toBe(6);
  },
);

test('a launch is neither cut short nor replaced by the jump button', async () => {
  const { body, run } = await standing({ tuning: { apexGravityScale: 1 } });
  const { y } = run(0.05, { jump: true }).at(-1);
  body.setVelocity(vector({ y: 20 }));
  const steps = [false, true, false].flatMap((jump) => run(0.4, { jump }));
  expect(highest(steps)).toBeCloseTo(y + 10, 2);
});

test('a launch in mid-jump rises as high as one from the ground', async () => {
  const rises = [];
  for (const jump of [false, true]) {
    const { body, run } = await standing({ tuning: { apexGravityScale: 0.5, apexSpeed: 4 } });
    const { y } = run(0.2, { jump }).at(-1);
    body.setVelocity(vector({ y: 10 }));
    rises.push(highest(run(1)) - y);
  }
  expect(rises).toEqual([2.5, 2.5].map((rise) => expect.closeTo(rise, 2)));
});

test('holding forward does not brake a launch forward', async () => {
  const { body, run } = await standing();
  body.setVelocity(vector({ y: 10, z: -30 }));
  expect(run(0.5, { forward: 1 }).at(-1).z).toBeCloseTo(-15, 4);
});

test('a downward speed beyond the limit of falling is kept', async () => {
  const { body, run } = await createScene({ shapes: [floor()], feet: { y: 500 } });
  body.setVelocity(vector({ y: -100 }));
  expect(run(1).at(-1).y).toBeCloseTo(400, 4);
});

test.each([0, 5])('the greatest speed stops at a thin wall, with y %i', async (y) => {
  const { body, run } = await standing({ shapes: [floor(), block(50, 50.01, 0, 9)] });
  body.setVelocity(vector({ y, z: -10_000 }));
  const last = run(1).at(-1);
  expect(last.z).toBeCloseTo(-49.7 + SKIN, 2);
  expect(distance(last.velocity, vector())).toBeLessThan(1e-6);
});

test('with no gravity it drifts in a straight line', async () => {
  const { body, run } = await standing({ tuning: { gravity: 0 } });
  body.setVelocity({ x: 1, y: 2, z: 3 });
  expect(distance(run(2).at(-1), { x: 2, y: 4 + SKIN, z: 6 })).toBeLessThan(1e-4);
});
