import { createWorld } from '../web/core/index.js';
import {
  SKIN,
  combinations,
  createScene,
  distance,
  eventsOf,
  horizontal,
} from './support/scene.js';
import { block, floor, sheet, wall } from './support/shapes.js';

const CLEAR = 0.3 + SKIN;
const box = (world, [x, y, z], [width, height, depth]) =>
  world.addBox({ position: { x, y, z }, size: { x: width, y: height, z: depth } });

/** One step leaves the body standing still within a millimetre of there. */
function expectPutAt(world, body, place) {
  world.step(1 / 60);
  const { x = 0, y = SKIN, z = 0 } = place;
  expect(body.feet).toEqual({
    x: expect.closeTo(x, 2.7),
    y: expect.closeTo(y, 2.7),
    z: expect.closeTo(z, 2.7),
  });
  expect(distance(body.velocity, { x: 0, y: 0, z: 0 })).toBe(0);
  expect([body.isGrounded, eventsOf([body], 'land')]).toEqual([true, []]);
}

const FLOORS = {
  'a sheet': (world) => world.addMesh({ positions: floor() }),
  'a closed mesh': (world) => world.addMesh({ positions: block(-30, 30, -5, 0) }),
  'a thin box': (world) => box(world, [0, -0.05, 0], [50, 0.1, 50]),
  'a thick box': (world) => box(world, [0, -5, 0], [50, 10, 50]),
  'flush boxes': (world) => {
    const at = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5];
    for (const { x, z } of combinations({ x: at, z: at })) box(world, [x, -2, z], [1, 4, 1]);
  },
};

test.each([
  ...combinations({ ground: Object.keys(FLOORS), depth: [0, 0.01, 0.29, 0.5, 0.8] }),
  ...combinations({ ground: ['a thick box', 'flush boxes'], depth: [1.2, 1.9] }),
  { ground: 'a thick box', depth: 5 },
])('spawned $depth m deep in $ground, it stands on top', async ({ ground, depth }) => {
  const world = await createWorld();
  FLOORS[ground](world);
  const body = world.addBody({ feet: { x: 0.1, y: -depth, z: 0.05 } });
  expectPutAt(world, body, { x: 0.1, z: 0.05 });
  expect(body.height).toBe(1.8);
});

test.each(combinations({ isBox: [false, true], away: [0.29, 0.1, 0.001] }))(
  'spawned $away m from a wall, it moves straight out; box $isBox',
  async ({ isBox, away }) => {
    const { world, body } = await createScene({ shapes: [floor()], feet: { z: away } });
    if (isBox) box(world, [0, 2, -1], [9, 4, 2]);
    else world.addMesh({ positions: wall([-9, 0], [9, 0]) });
    expectPutAt(world, body, { z: CLEAR });
  },
);

test.each([0.1, 0.5])(
  'spawned %f m inside a wall of flush boxes, it comes out at the face',
  async (depth) => {
    const { world, body } = await createScene({ shapes: [floor()], feet: { x: 0.45, z: -depth } });
    for (let x = -5; x <= 5; x++) box(world, [x, 2, -1], [1, 4, 2]);
    expectPutAt(world, body, { x: 0.45, z: CLEAR });
  },
);

test.each([30, 90, 140])(
  'spawned in the floor of a corner of %i°, it clears all three sides',
  async (opening) => {
    const half = (opening * Math.PI) / 360;
    const walls = [-9, 9].map((side) => wall([0, 0], [side * Math.sin(half), 9 * Math.cos(half)]));
    const { world, body } = await createScene({
      shapes: [floor(), ...walls],
      feet: { y: -0.1, z: 0.15 },
    });
    expectPutAt(world, body, { z: CLEAR / Math.sin(half) });
  },
);

test('spawned with its feet on a ramp, it stands there and does not slip', async () => {
  const { run } = await createScene({
    shapes: [
      sheet([
        [-9, -7],
        [9, 7],
      ]),
    ],
  });
  const steps = run(1);
  expect(steps[0].isGrounded).toBe(true);
  expect(horizontal(steps[0])).toBeLessThan(0.05);
  expect(distance(steps[0], steps.at(-1))).toBe(0);
});

test.each(combinations({ ceiling: [1.05, 1.4, 1.75], thickness: [0.05, 3], isBox: [false, true] }))(
  'spawned under a ceiling at $ceiling m, $thickness m thick, it crouches there; box $isBox',
  async ({ ceiling, thickness, isBox }) => {
    const { world, body } = await createScene({ shapes: [floor()] });
    if (isBox) box(world, [0, ceiling + thickness / 2, 0], [20, thickness, 20]);
    else world.addMesh({ positions: block(-10, 10, ceiling, ceiling + thickness) });
    expectPutAt(world, body, {});
    expect([body.height, body.isCrouchForced]).toEqual([1, true]);
  },
);

test.each([
  ['between walls 0.4 m apart', [-0.2, 0.2].map((x) => wall([x, -1], [x, 1]))],
  ['between walls 0.59 m apart', [-0.295, 0.295].map((x) => wall([x, -1], [x, 1]))],
  ['under a slab at 0.7 m', [block(-9, 9, 0.7, 0.8)]],
  ['exactly in a wall', [wall([-9, 0], [9, 0])]],
])('spawned %s, it is put somewhere near and free, and can move', async (_, shapes) => {
  const { run } = await createScene({ shapes: [floor(), ...shapes] });
  const rest = run(1).at(-1);
  expect(rest.isGrounded).toBe(true);
  expect(distance(rest, { x: 0, y: 0, z: 0 })).toBeLessThan(2);
  expect(distance(run(1, { forward: -1 }).at(-1), rest)).toBeGreaterThan(4);
});

test('wedged with no way out, it keeps still, and walks once it is freed', async () => {
  const { world, body, run } = await createScene({ shapes: [floor()] });
  const sides = [-1, 1].map((side) => box(world, [side * 20.2, 0, 0], [40, 80, 80]));
  expect(Math.max(...run(0.3).map(({ moved }) => moved))).toBeLessThan(0.11);
  for (const side of sides) side.remove();
  expect(run(1, { forward: 1 }).at(-1).speed).toBeCloseTo(5, 5);
  expect(body.height).toBe(1.8);
});

test.each([
  ['a low platform', [0, 0.1, 0], [4, 0.2, 4], { y: 0.2 + SKIN }],
  ['a crate beside it', [0.6, 1, 0], [1, 2, 1], { x: 0.1 - CLEAR }],
  ['a crate around it', [0.2, 1, 0], [1, 2, 3], { x: -0.3 - CLEAR }],
  ['a room-sized block around it', [2, 2.5, 0], [8, 5, 20], { x: -2 - CLEAR }],
])(
  '%s, added on a resting body, moves it the shortest way out',
  async (_, position, size, place) => {
    const { world, body, run } = await createScene({ shapes: [floor()] });
    run(0.2);
    box(world, position, size);
    expectPutAt(world, body, place);
  },
);

test('tuned wider beside a wall, it moves out and keeps its speed along it', async () => {
  const { body, run, step } = await createScene({
    shapes: [floor(), wall([0.31, -20], [0.31, 20])],
  });
  run(0.5, { forward: 1 });
  body.tune({ radius: 0.5 });
  expect(step()).toMatchObject({ x: expect.closeTo(-0.19 - SKIN, 3), isGrounded: true });
  expect(distance(body.velocity, { x: 0, y: 0, z: -5 })).toBeLessThan(1e-6);
});

test.each([0.2, 3])(
  'when the solid %f m high underfoot is removed, it comes down to the floor',
  async (height) => {
    const { world, solid, body, run } = await createScene({
      shapes: [floor()],
      feet: { y: height },
    });
    const platform = box(world, [0, height / 2, 0], [2, height, 2]);
    run(0.2);
    expect(body.groundSolid).toBe(platform);
    platform.remove();
    expect(body.groundSolid).toBeNull();
    const steps = run(1);
    expect(steps[0].eye.y).toBeGreaterThan(height + 1.6);
    expect(steps.at(-1).y).toBeCloseTo(SKIN, 4);
    expect(body.groundSolid).toBe(solid);
  },
);
