// Bodies among other bodies.
import { states } from '../web/core/index.js';
import { combinations, distance, horizontal } from './support/scene.js';
import { floor, wall } from './support/shapes.js';
import {
  HEIGHT,
  MAX_GAP,
  RADIUS,
  SLOP,
  WALK,
  about,
  createRide,
  createStage,
  expectBetween,
  expectNear,
  turn,
  vec,
} from './support/stage.js';

const onFloor = (hz, ...walls) => createStage({ shapes: [floor(), ...walls], hz });
const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const grid = (i) => vec((i % 4) * 0.7 - 1, 0, Math.floor(i / 4) * 0.7 - 1);

function leastGap(bodies) {
  const feet = bodies.map((body) => body.feet);
  return (
    Math.min(...feet.flatMap((a, i) => feet.slice(0, i).map((b) => horizontal(a, b)))) - 2 * RADIUS
  );
}

test.each(combinations({ hz: [30, 144], walkSpeed: [1, 200], isMutual: [false, true] }))(
  'a body at $walkSpeed m/s stops at another (coming too: $isMutual) at $hz Hz',
  async ({ hz, walkSpeed, isMutual }) => {
    const { addBody, run } = await onFloor(hz);
    const bodies = [addBody(vec(), { walkSpeed }), addBody(vec(0, 0, -2), { walkSpeed })];
    bodies[1].input.forward = isMutual ? -1 : 0;
    run(2, { forward: 1 });
    expectBetween([bodies[0].feet.z - bodies[1].feet.z - 2 * RADIUS], 0, MAX_GAP);
    if (!isMutual) expect(bodies[1].feet.z).toBe(-2);
  },
);

test.each([30, 60, 144])(
  'a crowd that presses into a corner comes to rest at %d Hz',
  async (hz) => {
    const { addBody, run, step } = await onFloor(hz, wall([0, -4], [-5, 3]), wall([0, -4], [5, 3]));
    const bodies = times(16, (i) => addBody(grid(i)));
    for (const body of bodies) body.input.forward = 1;
    run(4);
    for (let i = 0; i < 20; i++) {
      const before = bodies.map(({ feet }) => feet);
      step();
      expectBetween(
        bodies.map(({ feet }, j) => distance(feet, before[j])),
        0,
        SLOP,
      );
    }
    expect(leastGap(bodies)).toBeGreaterThan(-SLOP);
    expectBetween(
      bodies.map(({ feet }) => feet.y),
      0,
      MAX_GAP,
    );
    expect(Math.min(...bodies.map(({ feet }) => feet.z))).toBeLessThan(-3);
  },
);

test.each(combinations({ hz: [30, 144], order: [1, -1] }))(
  'a queue made in order $order follows its slow leader evenly at $hz Hz',
  async ({ hz, order }) => {
    const { addBody, run, step } = await onFloor(hz);
    const leader = order > 0 ? 0 : 5;
    const bodies = times(6, (i) =>
      addBody(vec(0, 0, order * i * 0.7), {
        walkSpeed: i === leader ? 1 : WALK,
        groundAcceleration: 30,
      }),
    );
    for (const body of bodies) body.input.forward = 1;
    run(2);
    for (let i = 0; i < 30; i++) {
      const before = bodies.map(({ feet }) => feet.z);
      step();
      expectBetween(
        bodies.map(({ feet }, j) => before[j] - feet.z - 1 / hz),
        -SLOP,
        SLOP,
      );
    }
  },
);

test.each(combinations({ count: [2, 7, 30], isCornered: [false, true] }))(
  '$count bodies put in one spot (in a corner: $isCornered) come apart along the floor',
  async ({ count, isCornered }) => {
    const walls = [wall([-0.31, -9], [-0.31, 9]), wall([-9, -0.31], [9, -0.31])];
    const { addBody, run } = await onFloor(60, ...(isCornered ? walls : []));
    const bodies = times(count, () => addBody(vec()));
    run(4);
    expect(leastGap(bodies)).toBeGreaterThan(-SLOP);
    expectBetween(
      bodies.map(({ feet }) => feet.y),
      0,
      MAX_GAP,
    );
    expectBetween(
      bodies.map(({ feet }) => horizontal(feet)),
      0,
      2 * Math.sqrt(count),
    );
  },
);

test.each(['walks off', 'is removed', 'is teleported'])(
  'a body stands on a head until its owner %s',
  async (how) => {
    const { world, addBody, run } = await onFloor(60);
    const top = addBody(vec(0, 3));
    const under = world.addBody({ tuning: top.tuning });
    run(1);
    expect([top.isGrounded, top.groundSolid]).toEqual([true, null]);
    expectBetween([top.feet.y - under.feet.y - HEIGHT], 0, MAX_GAP);
    if (how === 'walks off') under.input.forward = 1;
    else if (how === 'is removed') under.remove();
    else under.teleport(vec(9));
    expectBetween([run(1.5).at(-1).y], 0, MAX_GAP);
  },
);

test('a body passes through the layers that it does not collide with', async () => {
  const { addBody, run } = await onFloor(60);
  const ghost = addBody(vec(), {}, { layer: 4, collidesWith: 1 | 8 });
  const passed = addBody(vec(0, 0, -1), {}, { collidesWith: 1 });
  const blocker = addBody(vec(0, 0, -3), {}, { layer: 8, collidesWith: 1 });
  run(1, { forward: 1 });
  expectBetween([ghost.feet.z + 3 - 2 * RADIUS], 0, MAX_GAP);
  expect(ghost.contacts.map(({ body }) => body)).toContain(blocker);
  expect(passed.feet.z).toBe(-1);
  blocker.layer = 2;
  expect(run(1).at(-1).z).toBeLessThan(-6);
});

test.each(combinations({ hz: [30, 144], speed: [2, 20] }))(
  'a close crowd keeps its places on a turning deck at $speed m/s at $hz Hz',
  async ({ hz, speed }) => {
    const place = (i) => vec((i % 3) * 0.61, 0, Math.floor(i / 3) * 0.61);
    const { addBody, body, run } = await createRide({ hz }, (t) => [
      vec(speed * t, t),
      about('y', t),
    ]);
    const bodies = [body, ...times(8, (i) => addBody(place(i + 1)))];
    run(2);
    const slips = bodies.map(({ feet }, i) =>
      distance(vec(feet.x - 2 * speed, feet.y - 2, feet.z), turn(place(i), 2)),
    );
    expectBetween(slips, 0, MAX_GAP);
  },
);

describe('bulk calls', () => {
  async function createPair() {
    const stage = await onFloor(60);
    return { ...stage, bodies: [stage.addBody(vec()), stage.addBody(vec(5))] };
  }

  test('steer and read each body in the order given', async () => {
    const { world, bodies, run } = await createPair();
    world.setInputs(bodies, { forward: Float32Array.of(1, -0.5), jump: Uint8Array.of(0, 1) });
    run(0.25);
    const outputs = { feet: new Float64Array(6), state: new Uint8Array(2), isGrounded: [9, 9] };
    world.readBodies(bodies.toReversed(), outputs);
    expect([...outputs.feet]).toEqual(
      bodies.toReversed().flatMap(({ feet }) => [feet.x, feet.y, feet.z]),
    );
    expectNear(outputs.feet[2], WALK / 8);
    expect([...outputs.state].map((state) => states[state])).toEqual(['jump', 'walk']);
    expect(outputs.isGrounded).toEqual([0, 1]);
  });

  test.each([
    [{ yaw: [0, NaN] }, /yaw\[1\]/],
    [{ right: [0, 2] }, /right\[1\]/],
    [{ jump: [0, 0.5] }, /jump\[1\]/],
    [{ right: [0] }, /right.length/],
    [{ right: 1 }, /right/],
    [{ foward: [0, 0] }, /foward/],
  ])('refuse the input %j and change nothing', async (bad, message) => {
    const { world, bodies } = await createPair();
    expect(() => world.setInputs(bodies, { forward: [1, 1], ...bad })).toThrow(message);
    expect(bodies[0].input.forward).toBe(0);
  });

  test('refuse short arrays, unknown names, and bodies that are not in the world', async () => {
    const { world, bodies } = await createPair();
    const feet = Array(6).fill(7);
    expect(() => world.readBodies(bodies, { feet, eye: [0] })).toThrow(/eye.length/);
    expect(() => world.readBodies(bodies, { feet, foot: [] })).toThrow(/foot/);
    bodies[1].remove();
    for (const other of [bodies[1], (await createPair()).bodies[0], null]) {
      expect(() => world.readBodies([bodies[0], other], { feet })).toThrow(/bodies\[1\]/);
      expect(() => world.setInputs([bodies[0], other], { forward: [1, 1] })).toThrow(/bodies\[1\]/);
    }
    expect(feet).toEqual(Array(6).fill(7));
    expect(bodies[0].input.forward).toBe(0);
  });
});

test.each([30, 144])(
  'a walker on a fast deck stops right at a fellow rider at %d Hz',
  async (hz) => {
    for (const side of [1, -1]) {
      const { addBody, body, run } = await createRide({ hz }, (t) => [vec(20 * t)]);
      const other = addBody(vec(2 * side));
      run(1, { right: side });
      expectNear(other.feet.x, 20 + 2 * side);
      expectBetween([horizontal(body.feet, other.feet) - 2 * RADIUS], 0, MAX_GAP);
    }
  },
);

test.each([30, 144])(
  'a body on the head of a rider goes along with the deck at %d Hz',
  async (hz) => {
    const { addBody, body, run } = await createRide({ hz }, (t) => [vec(2 * Math.max(t - 1, 0))]);
    const top = addBody(vec(0, 2));
    run(3);
    expectBetween([distance(top.feet, { ...body.feet, y: body.feet.y + HEIGHT })], 0, MAX_GAP);
  },
);

test.each([30, 144])(
  'a wall pushes a row of bodies along without merging them at %d Hz',
  async (hz) => {
    const { addBody, addMover, run } = await onFloor(hz);
    addMover('box', vec(1, 4, 20), (t) => [vec(Math.min(t, 3) - 1, 2)]);
    const bodies = times(4, (i) => addBody(vec(0.7 * i)));
    run(3);
    expect(leastGap(bodies)).toBeGreaterThan(-RADIUS);
    run(2);
    expect(leastGap(bodies)).toBeGreaterThan(-SLOP);
    expectBetween(
      bodies.map(({ feet }) => feet.x),
      2.5 + RADIUS,
      Infinity,
    );
  },
);
