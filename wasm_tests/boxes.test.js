import { Euler, Quaternion, Vector3 } from 'three';
import { createRandom } from '../test_support/random.js';
import { createWorld } from '../web/core/index.js';
import { INSTANT, SKIN, combinations, distance } from './support/scene.js';
import { degrees } from './support/shapes.js';

const v = (x, y, z) => new Vector3(x, y, z);
const turn = (x, y, z) => new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ'));

/** Boxes and a walking body, all turned by `heading` and moved by `offset` on every axis. */
async function createYard(boxes, { heading = 0, offset = 0, tuning, feet = v(0, 0, 0) } = {}) {
  const frame = turn(0, heading, 0);
  const place = (point) => point.clone().applyQuaternion(frame).addScalar(offset);
  const world = await createWorld();
  for (const [position, size, rotation = turn(0, 0, 0)] of boxes) {
    world.addBox({ position: place(position), size, rotation: frame.clone().multiply(rotation) });
  }
  const body = world.addBody({ feet: place(feet), tuning: { ...INSTANT, ...tuning } });

  /** Where it ends, in the yard's frame. Throws if it leaves the ground. */
  function walk(seconds, yaw = 0) {
    Object.assign(body.input, { forward: 1, yaw: heading + yaw });
    for (let i = 0; i < 60 * seconds; i++) {
      world.step(1 / 60);
      if (!body.isGrounded) throw new Error(`left the ground at ${JSON.stringify(body.feet)}`);
    }
    return new Vector3().copy(body.feet).subScalar(offset).applyQuaternion(frame.clone().invert());
  }
  return { world, body, walk };
}

const GROUND = [v(0, -0.5, 0), v(100, 1, 100)];
const PLACES = [
  { heading: 0, offset: 0 },
  { heading: 0.7, offset: 0 },
  { heading: 4, offset: 900_000 },
];

test.each(combinations({ width: [12, 1e4, 1e6], thickness: [0, 0.001, 1000], heading: [0, 0.7] }))(
  'a box $width m wide and $thickness m thick is a floor, heading $heading',
  async ({ width, thickness, heading }) => {
    const { walk } = await createYard([[v(0, -thickness / 2, 0), v(width, thickness, width)]], {
      heading,
    });
    expect(distance(walk(1), v(0, SKIN, -5))).toBeLessThan(1e-3);
  },
);

test.each([
  [1, 0, 0],
  [2, 0, 0],
  [0, 0, 1],
  [1, 1, 3],
])('a cube is a floor after %i, %i and %i quarter turns', async (...quarters) => {
  const rotation = turn(...quarters.map((count) => (count * Math.PI) / 2));
  const { walk } = await createYard([[v(0, -10, 0), v(20, 20, 20), rotation]]);
  expect(distance(walk(1), v(0, SKIN, -5))).toBeLessThan(1e-3);
});

describe.each(PLACES)('heading $heading, $offset m out', (place) => {
  const ramp = (angle) => {
    const rotation = turn(degrees(angle), 0, 0);
    return [
      v(0, -0.5, 0)
        .applyQuaternion(rotation)
        .add(v(0, 0, -1)),
      v(10, 1, 40),
      rotation,
    ];
  };

  test.each([10, 45])('a box tilted %i° is a ramp, up and down', async (angle) => {
    const { walk, body } = await createYard([GROUND, ramp(angle)], place);
    const [tan, cos] = [Math.tan(degrees(angle)), Math.cos(degrees(angle))];
    expect(distance(walk(1), v(0, 4 * tan + (0.3 + SKIN) / cos - 0.3, -5))).toBeLessThan(2e-3);
    expect(body.groundNormal.y).toBeCloseTo(cos, 5);
    expect(distance(walk(1, Math.PI), v(0, SKIN, 0))).toBeLessThan(2e-3);
  });

  test('a box tilted 55° stops it', async () => {
    const { walk } = await createYard([GROUND, ramp(55)], place);
    expect(distance(walk(1), v(0, SKIN, -1 + 0.302 * Math.tan(degrees(27.5))))).toBeLessThan(2e-3);
  });

  test.each([
    ['solid', 2],
    ['floating', 0.04],
  ])('%s boxes are stairs, up and down', async (_, thickness) => {
    const steps = Array.from({ length: 8 }, (_, i) => {
      const run = i === 7 ? 9 : 0.3;
      return [v(0, 0.2 * (i + 1) - thickness / 2, -1 - 0.3 * i - run / 2), v(3, thickness, run)];
    });
    const { walk } = await createYard([GROUND, ...steps], place);
    expect(distance(walk(1), v(0, 1.6 + SKIN, -5))).toBeLessThan(0.01);
    expect(distance(walk(1, Math.PI), v(0, SKIN, 0))).toBeLessThan(0.01);
  });

  test('flush boxes are one smooth wall', async () => {
    const bricks = combinations({ row: [0, 1, 2, 3], column: [...Array(24).keys()] }).map(
      ({ row, column }) => [v(-0.552, 0.25 + row / 2, 1 - column / 2), v(0.5, 0.5, 0.5)],
    );
    const { walk } = await createYard([GROUND, ...bricks], place);
    expect(distance(walk(2, 0.5), v(0, SKIN, -10 * Math.cos(0.5)))).toBeLessThan(5e-3);
  });
});

test.each([0, 0.001, 1])('a wall %f m thick stops it at 1000 m/s', async (thickness) => {
  const { walk } = await createYard([GROUND, [v(0, 2, -20 - thickness / 2), v(50, 4, thickness)]], {
    tuning: { walkSpeed: 1000 },
  });
  expect(walk(0.2).z).toBeCloseTo(-19.7 + SKIN, 3);
});

test('a quaternion of any length gives the same box', async () => {
  const { walk, world } = await createYard([GROUND]);
  world.addBox({ position: v(0, 1, -3), size: v(1, 2, 20), rotation: { x: 0, y: 7, z: 0, w: 7 } });
  expect(walk(1).z).toBeCloseTo(-2.2 + SKIN, 3);
});

test('never enters a heap of tumbled boxes, and gets about in it', async () => {
  const random = createRandom('heap');
  const any = (low, high) => v(random(low, high), random(low, high), random(low, high));
  const heap = Array.from({ length: 60 }, () => [
    any(-7, 7).setY(random(0, 1)),
    any(0.05, 2),
    turn(...any(0, 7)),
  ]);
  const { world, body } = await createYard([GROUND, ...heap], { feet: v(0, 4, 0) });
  const gapTo = (point, [centre, size, rotation]) =>
    point
      .clone()
      .sub(centre)
      .applyQuaternion(rotation.clone().invert())
      .toArray()
      .reduce(
        (gap, part, axis) =>
          Math.hypot(gap, Math.max(Math.abs(part) - size.getComponent(axis) / 2, 0)),
        0,
      );

  let travelled = 0;
  for (let i = 0; i < 900; i++) {
    const before = body.feet;
    const yaw = Math.atan2(before.x, before.z) + random(-1.5, 1.5);
    if (i % 15 === 0) Object.assign(body.input, { forward: 1, yaw, jump: random() < 0.4 });
    world.step(1 / 30);
    travelled += distance(before, body.feet);
    const near = heap.filter(([centre]) => distance(centre, body.feet) < 4);
    const axis = [0.3, 0.9, 1.5].map((up) => v(0, up, 0).add(body.feet));
    expect(
      Math.min(...axis.flatMap((point) => near.map((box) => gapTo(point, box)))),
    ).toBeGreaterThan(0.3);
  }
  expect(travelled).toBeGreaterThan(50);
});

test('of thousands of boxes added and removed, exactly those that remain are there', async () => {
  const random = createRandom('churn');
  const world = await createWorld();
  const cells = Array(4000).fill(null);
  const centreOf = (i, y) => v(2 * (i % 64), y, 2 * Math.floor(i / 64));
  for (let round = 0; round < 4; round++) {
    cells.forEach((solid, i) => {
      if (round > 0 && random() < 0.5) return;
      solid?.remove();
      cells[i] = solid ? null : world.addBox({ position: centreOf(i, -0.5), size: v(1, 1, 1) });
    });
  }
  const bodies = cells.map((_, i) => world.addBody({ feet: centreOf(i, 0) }));
  world.step(1 / 60);
  const hitAt = (i) =>
    world.castRay({ origin: centreOf(i, 5), direction: v(0, -1, 0), mask: 1 })?.solid ?? null;
  expect(
    [...cells.keys()].filter((i) => hitAt(i) !== cells[i] || bodies[i].groundSolid !== cells[i]),
  ).toEqual([]);
  world.dispose();
});

test('walks a road that is laid ahead of it and taken up behind', async () => {
  const { world, walk } = await createYard([]);
  const lay = (i) => world.addBox({ position: v(0, -0.5, -i), size: v(2, 1, 1) });
  const road = [-1, 0, 1].map(lay);
  for (let i = 1; i <= 100; i++) {
    road.push(lay(i + 1));
    road.shift().remove();
    expect(distance(walk(0.2), v(0, SKIN, -i))).toBeLessThan(1e-3);
  }
});
