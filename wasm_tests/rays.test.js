import { createRandom } from '../test_support/random.js';
import { createWorld } from '../web/core/index.js';
import { Oracle } from './support/oracle.js';
import { distance } from './support/scene.js';
import { block, floor } from './support/shapes.js';
import { createSoup } from './support/soak.js';

const at = (x, y, z) => ({ x, y, z });
const DOWN = at(0, -1, 0);
const near = (x, y, z) => at(...[x, y, z].map((part) => expect.closeTo(part, 5)));
const between = (from, to) => ({
  origin: from,
  direction: at(to.x - from.x, to.y - from.y, to.z - from.z),
  maxDistance: distance(from, to),
});

/** The rays, of `count` between points from `pick`, on which the world and the oracle disagree. */
function compare(world, mesh, count, pick) {
  const oracle = new Oracle(mesh);
  const results = Array.from({ length: count }, () => {
    const [from, to] = [pick(), pick()];
    const found = world.castRay(between(from, to))?.distance ?? Infinity;
    return { from, to, found, expected: oracle.firstCrossing(from, to) * distance(from, to) };
  });
  const hits = results.filter(({ expected }) => expected < Infinity).length;
  expect(Math.min(hits, count - hits)).toBeGreaterThan(count / 20);
  return results.filter(
    ({ found, expected }) => found !== expected && !(Math.abs(found - expected) < 1e-3),
  );
}

test.each([0, 500_000])(
  'hits what brute force hits among tumbled triangles %i m out',
  async (offset) => {
    const random = createRandom(offset);
    const mesh = {
      positions: createSoup(3).positions.map((part, i) => (i % 3 === 0 ? part + offset : part)),
    };
    const world = await createWorld();
    world.addMesh(mesh);
    expect(
      compare(world, mesh, 400, () => at(offset + random(-9, 9), random(-1, 5), random(-9, 9))),
    ).toEqual([]);
  },
);

test('hits a turned box where brute force hits its faces', async () => {
  const random = createRandom('box');
  const world = await createWorld();
  world.addBox({
    position: at(0, 0, 0),
    size: at(2, 4, 6),
    rotation: { x: 0, y: 0, z: Math.sin(0.3), w: Math.cos(0.3) },
  });
  const [sin, cos] = [Math.sin(0.6), Math.cos(0.6)];
  const positions = block(-3, 3, -2, 2, -1, 1).map(
    (part, i, all) => [part * cos - all[i + 1] * sin, all[i - 1] * sin + part * cos, part][i % 3],
  );
  const outside = () => at(random(-4, 4), random(-4, 4), random() < 0.5 ? -4 : 4);
  expect(compare(world, { positions }, 400, outside)).toEqual([]);
});

test.each([0.01, 1, 300])(
  'no ray slips through the edges and corners of a terrain of %f m cells',
  async (cell) => {
    const random = createRandom(cell);
    const size = 12;
    const points = Array.from({ length: size * size }, (_, i) =>
      [(i % size) + random(0, 0.3), random(0, 0.2), Math.floor(i / size) + random(0, 0.3)].map(
        (part) => part * cell,
      ),
    );
    const corners = [...points.keys()].filter((i) => i % size < size - 1 && i < size * (size - 1));
    const world = await createWorld();
    world.addMesh({
      positions: points.flat(),
      indices: corners.flatMap((i) => [i, i + 1, i + size, i + 1, i + size + 1, i + size]),
    });

    const leaks = [];
    for (const i of corners.filter((i) => i % size > 0 && i > size)) {
      for (const other of [i + 1, i + size, i + size - 1]) {
        for (const share of [0, 0, 0.5, random(0, 0.9), random(0, 0.9)]) {
          const target = at(
            ...points[i].map((part, axis) => part + share * (points[other][axis] - part)),
          );
          const lean = random() < 0.3 ? 0 : cell;
          const from = at(
            target.x + lean * random(-2, 2),
            target.y + 5 * cell,
            target.z + lean * random(-2, 2),
          );
          const hit = world.castRay({ ...between(from, target), maxDistance: 9 * cell });
          if (!hit || distance(hit.point, target) > 1e-4 * cell) leaks.push({ from, target, hit });
        }
      }
    }
    expect(leaks).toEqual([]);
  },
);

test('no ray slips between flush boxes', async () => {
  const world = await createWorld();
  for (let i = 0; i < 50; i++)
    world.addBox({ position: at(0.1 * i + 0.05, -0.5, 0), size: at(0.1, 1, 1) });
  const seams = Array.from({ length: 49 }, (_, i) => 0.1 * (i + 1));
  expect(
    seams.filter((x) => world.castRay({ origin: at(x, 2, 0), direction: DOWN })?.distance !== 2),
  ).toEqual([]);
});

test.each([1, -1])(
  'a hit from side %i names the point, the normal, the solid and the triangle',
  async (side) => {
    const world = await createWorld();
    const solid = world.addMesh({ positions: [...Array(9).fill(0), ...floor(-50), ...floor(1)] });
    const hit = world.castRay({
      origin: at(-20, 1 + 4 * side, 30),
      direction: at(3, -4 * side, 0),
    });
    expect(hit).toMatchObject({
      distance: expect.closeTo(5, 5),
      point: near(-17, 1, 30),
      normal: near(0, side, 0),
      body: null,
      triangle: 3,
    });
    expect(hit.solid).toBe(solid);
  },
);

describe.each(['mesh', 'box', 'body'])('a %s whose top is 3 m below', (kind) => {
  async function createTarget() {
    const world = await createWorld();
    const target = {
      mesh: () => world.addMesh({ positions: floor() }),
      box: () => world.addBox({ position: at(0, -1, 0), size: at(2, 2, 2) }),
      body: () => world.addBody({ feet: at(0, -1.8, 0) }),
    }[kind]();
    return {
      target,
      cast: (ray) => world.castRay({ origin: at(0, 3, 0), direction: DOWN, ...ray }),
    };
  }

  test('is hit only within maxDistance, ahead, and until it is removed', async () => {
    const { target, cast } = await createTarget();
    const hits = [0, 2.999, 3.001, 1e300, Infinity].map(
      (maxDistance) => cast({ maxDistance }) !== null,
    );
    expect(hits).toEqual([false, false, true, true, true]);
    expect(cast({ direction: at(0, 1, 0) })).toBeNull();
    expect(cast()[kind === 'body' ? 'body' : 'solid']).toBe(target);
    target.remove();
    expect(cast()).toBeNull();
  });

  test.each([1e-300, 7, 1e300])('is 3 m away along a direction %d long', async (length) => {
    const { cast } = await createTarget();
    expect(cast({ direction: at(0, -length, 0) })).toMatchObject({
      distance: expect.closeTo(3, 6),
      normal: near(0, 1, 0),
    });
  });

  test('is hit only by a mask that shares a bit with its layer', async () => {
    const { target, cast } = await createTarget();
    target.layer = (1 << 31) | 4;
    expect([0, 3, 4, 1 << 31, ~4, ~target.layer].map((mask) => cast({ mask }) !== null)).toEqual([
      false,
      false,
      true,
      true,
      true,
      false,
    ]);
  });
});

test('a body is a capsule of its present height, and hides what is behind it', async () => {
  const world = await createWorld();
  world.addMesh({ positions: floor() });
  const backdrop = world.addBox({ position: at(0, 0, -5), size: at(9, 9, 1) });
  const body = world.addBody();
  const shoot = (x, y) => world.castRay({ origin: at(x, y, 5), direction: at(0, 0, -1) });

  expect(shoot(0.18, 1)).toMatchObject({
    point: near(0.18, 1, 0.24),
    normal: near(0.6, 0, 0.8),
    solid: null,
  });
  expect(shoot(0, 1.68)).toMatchObject({ point: near(0, 1.68, 0.24), normal: near(0, 0.6, 0.8) });
  expect(shoot(0, 0.12)).toMatchObject({ point: near(0, 0.12, 0.24), normal: near(0, -0.6, 0.8) });
  expect(shoot(0.31, 1).solid).toBe(backdrop);
  body.input.crouch = true;
  world.step(1 / 60);
  expect(shoot(0, 1.1).solid).toBe(backdrop);
  expect(shoot(0, 0.9).body).toBe(body);
});

test.each([false, true])(
  'a ray from the eye passes the body that it ignores, with crouch %s',
  async (crouch) => {
    const world = await createWorld();
    world.addMesh({ positions: floor() });
    const body = world.addBody();
    body.input.crouch = crouch;
    const ownHits = Array.from({ length: 30 }, () => {
      world.step(1 / 60);
      return world.castRay({ origin: body.eye, direction: at(0, -1, -0.3), ignore: body }).body;
    }).filter(Boolean);
    expect(ownHits.length).toBe(0);
  },
);
