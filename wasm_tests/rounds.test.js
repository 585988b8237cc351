// A body among spheres, capsules and cylinders.
import { createRandom } from '../test_support/random.js';
import { airborneCount, combinations, distance, highest, horizontal } from './support/scene.js';
import { degrees, floor } from './support/shapes.js';
import {
  about,
  createStage,
  expectBetween,
  expectNear,
  HEIGHT,
  MAX_GAP,
  RADIUS,
  REACH,
  SLOP,
  vec,
  WALK,
} from './support/stage.js';

const LYING = about('z', degrees(90));
const RATES = [30, 60, 144, 240];

/** Each has its top at `top`, over the origin. What lies down runs along x. */
const SHAPES = {
  disc: (world, radius, top) =>
    world.addCylinder({ position: vec(0, top / 2), radius, height: top }),
  ball: (world, radius, top) => world.addSphere({ position: vec(0, top - radius), radius }),
  log: (world, radius, top) =>
    world.addCylinder({ position: vec(0, top - radius), radius, height: 20, rotation: LYING }),
  capsule: (world, radius, top) =>
    world.addCapsule({ position: vec(0, top - radius), radius, height: 20, rotation: LYING }),
};

async function createYard({ shape, radius, top, hz, walkSpeed = WALK }, feet) {
  const stage = await createStage({ shapes: [floor()], hz });
  SHAPES[shape](stage.world, radius, top);
  stage.addBody(feet, { walkSpeed });
  return stage;
}

/** A body that touches a sphere about the origin, `angle` from its top. */
async function createDome(radius, angle, hz) {
  const stage = await createStage({ hz });
  stage.world.addSphere({ position: vec(), radius });
  const reach = radius + REACH;
  const feet = vec(reach * Math.sin(angle), reach * Math.cos(angle) - RADIUS);
  stage.addBody(feet);
  return { ...stage, feet };
}

describe('as steps', () => {
  const shape = Object.keys(SHAPES);

  test.each(combinations({ shape, radius: [0.02, 0.5, 3], top: [0.05, 0.34], walkSpeed: [1, 6] }))(
    'a low one is crossed on foot: %j',
    async (row) => {
      const start = row.radius + 1;
      const { run } = await createYard(row, vec(0, 0, start));
      const steps = run((2.2 * start) / row.walkSpeed, { forward: 1 });
      expect(airborneCount(steps)).toBe(0);
      expect(steps.at(-1).z).toBeLessThan(-start);
      expectBetween([highest(steps)], row.top - 0.01, row.top + MAX_GAP);
    },
  );

  test.each(combinations({ shape, radius: [0.02, 0.15], top: [0.45, 0.6] }))(
    'a high one stops the body: %j',
    async (row) => {
      const steps = (await createYard(row, vec(0, 0, 1))).run(1, { forward: 1 });
      expect(highest(steps)).toBeLessThan(MAX_GAP);
      expectBetween([steps.at(-1).z], row.radius, row.radius + RADIUS + MAX_GAP);
    },
  );
});

describe('on top', () => {
  test.each(combinations({ radius: [0.05, 1, 50], past: [-0.01, 0.05, 0.2] }))(
    'a body rests on a rim: %j',
    async ({ radius, past }) => {
      const feet = vec(0.6 * (radius + past), 2.05, 0.8 * (radius + past));
      const steps = (await createYard({ shape: 'disc', radius, top: 2 }, feet)).run(2).slice(30);
      expect(airborneCount(steps)).toBe(0);
      expect(horizontal(steps.at(-1), feet)).toBeLessThan(SLOP);
      expectNear(steps.at(-1).y, 2 - RADIUS + Math.sqrt(REACH ** 2 - Math.max(past, 0) ** 2));
    },
  );

  test.each(combinations({ radius: [0.3, 2, 40000], angle: [0, 20, 44] }))(
    'a body rests where a sphere is level enough: %j',
    async ({ radius, angle }) => {
      const { run, feet } = await createDome(radius, degrees(angle));
      const steps = run(1);
      expect(airborneCount(steps)).toBe(0);
      expect(distance(steps.at(-1), feet)).toBeLessThan(SLOP);
    },
  );

  test.each(combinations({ radius: [2, 20], hz: [30, 60, 240] }))(
    'air braking does not hold a body on the steep part of a sphere: %j',
    async ({ radius, hz }) => {
      const { run, feet } = await createDome(radius, degrees(50), hz);
      // The sphere only gets steeper, so the body outruns one on a plane of 50 degrees.
      const onPlane = 0.5 * 20 * (0.5 * Math.sin(degrees(50))) ** 2;
      expect(feet.y - run(0.5).at(-1).y).toBeGreaterThan(0.9 * onPlane);
    },
  );

  test.each(combinations({ shape: ['ball', 'log'], radius: [0.5, 1], hz: [30, 60, 240] }))(
    'walking off one never throws the body ahead: %j',
    async (row) => {
      const random = createRandom('walk off');
      for (let i = 0; i < 12; i++) {
        const top = random(0.7, 1.3);
        const { run, world } = await createYard({ ...row, top }, vec(0, top, 0));
        const steps = run(0.6, { forward: 1, yaw: random(-0.6, 0.6) });
        const longest = Math.max(...steps.slice(1).map((step, k) => horizontal(step, steps[k])));
        expect(longest * row.hz).toBeLessThan(2 * WALK);
        world.dispose();
      }
    },
  );
});

describe('beside', () => {
  test.each(combinations({ add: ['addCylinder', 'addCapsule'], radius: [0.05, 1, 50] }))(
    'circling one shows no facets: %j',
    async ({ add, radius }) => {
      const { world, addBody, step } = await createStage({ shapes: [floor()] });
      world[add]({ position: vec(), radius, height: 2 * radius + 8 });
      const body = addBody(vec(0, 0, radius + REACH));
      const speeds = Array.from({ length: 120 }, () => {
        const before = body.feet;
        Object.assign(body.input, { forward: 1, yaw: Math.atan2(before.x, before.z) + 0.6 });
        expectBetween([horizontal(step()) - radius - RADIUS], 0, MAX_GAP);
        return 60 * horizontal(body.feet, before);
      }).slice(5);
      // The yaw is held through a step while the surface turns away, by half of this on average.
      const turn = (WALK * Math.sin(0.6)) / 60 / (radius + REACH);
      const wanted = WALK * Math.sin(0.6 + turn / 2);
      expectBetween(speeds, Math.max(0.97 * wanted, 0.99 * WALK * Math.sin(0.6)), 1.005 * wanted);
      expect(Math.max(...speeds) - Math.min(...speeds)).toBeLessThan(0.001 * wanted);
    },
  );

  test.each([0.3, 0.6])('the way round a pillar is the same at any rate, %f m off', async (x) => {
    const ends = [];
    for (const hz of RATES) {
      const { run } = await createYard({ shape: 'disc', radius: 1, top: 3, hz }, vec(x, 0, 4));
      ends.push(run(2, { forward: 1 }).at(-1));
    }
    expect(Math.max(...ends.map((end) => distance(end, ends.at(-1))))).toBeLessThan(0.01);
  });
});

test.each([
  ['addSphere', { radius: 3 }, vec(0.5), vec(3 + REACH, -HEIGHT / 2)],
  ['addCylinder', { radius: 3, height: 1 }, vec(0.5, 0.1), vec(0.5, 0.5)],
  ['addCylinder', { radius: 1, height: 10 }, vec(0, 0, -0.5), vec(0, -HEIGHT / 2, -1 - REACH)],
  ['addCylinder', { radius: 0.05, height: 10 }, vec(0.02), vec(0.05 + REACH, -HEIGHT / 2)],
  ['addCapsule', { radius: 1, height: 10, rotation: LYING }, vec(2, 0.4), vec(2, 1)],
])('a body inside leaves by the nearest surface: %s %j', async (add, options, middle, end) => {
  const { world, addBody, step } = await createStage({ hz: 240 });
  world[add]({ position: vec(), ...options });
  addBody({ ...middle, y: middle.y - HEIGHT / 2 });
  expect(distance(step(), end)).toBeLessThan(MAX_GAP);
});
