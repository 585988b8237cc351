// Heightfields, and meshes that several solids share.
import { airborneCount, combinations, distance, highest, horizontal } from './support/scene.js';
import { block, degrees, floor } from './support/shapes.js';
import {
  about,
  createStage,
  expectBetween,
  expectNear,
  MAX_GAP,
  RADIUS,
  REACH,
  SLOP,
  turn,
  vec,
  WALK,
} from './support/stage.js';

/** Two tiles 20 m wide that meet at x = 10. */
async function createTerrain(heights, feet) {
  const stage = await createStage();
  const tiles = [0, 20].map((x) =>
    stage.world.addHeightfield({
      position: vec(x),
      size: { x: 20, z: 20 },
      columns: 21,
      rows: 11,
      heights,
    }),
  );
  return { ...stage, tiles, body: stage.addBody(feet) };
}

/** How far the feet are over the point below them, on a plane that rises by `slope` a metre. */
const lift = (slope) => REACH * Math.hypot(1, slope) - RADIUS;

describe('a heightfield', () => {
  test('reads an array row by row, about its position', async () => {
    const { world } = await createStage();
    const heights = new Float32Array([0, 1, 2, 10, 11, 12]);
    const size = { x: 4, z: 10 };
    world.addHeightfield({ position: vec(100, 5, -50), size, columns: 3, rows: 2, heights });
    const hit = world.castRay({ origin: vec(101, 50, -53), direction: vec(0, -1) });
    expectNear(hit.point.y, 5 + 1.5 + 2);
  });

  test.each(combinations({ depth: [0.01, 0.3, 1.8, 500], x: [0.3, 9.99, 10, 10.01] }))(
    'brings a body straight up: %j',
    async ({ depth, x }) => {
      const { step } = await createTerrain(() => 3, vec(x, 3 - depth, 0.3));
      const end = step();
      expect(distance(end, vec(x, 3, 0.3))).toBeLessThan(MAX_GAP);
      expect(end.isGrounded).toBe(true);
    },
  );

  test('lifts a body that stood there before it was added', async () => {
    const { world, addBody, run } = await createStage({ shapes: [floor()] });
    addBody(vec());
    run(0.5);
    world.addHeightfield({ size: { x: 9, z: 9 }, columns: 2, rows: 2, heights: () => 5 });
    expectBetween([run(0.1).at(-1).y], 5, 5 + MAX_GAP);
  });

  test.each(combinations({ slope: [0, 0.3, 0.9], yaw: [-1.57, -0.1, 1] }))(
    'joins its neighbour without a seam: %j',
    async ({ slope, yaw }) => {
      const height = (x) => slope * (x - 10);
      const x = 10 + 3 * Math.sin(yaw);
      const { run } = await createTerrain(height, vec(x, height(x) + lift(slope), 4));
      const steps = run(1.5, { forward: 1, yaw });
      expect(airborneCount(steps)).toBe(0);
      const speeds = steps.slice(1).map((step, i) => 60 * horizontal(step, steps[i]));
      expectBetween(speeds, 0.999 * WALK, 1.001 * WALK);
      const errors = steps.map((step) => step.y - height(step.x) - lift(slope));
      expectBetween(errors, -SLOP, SLOP);
    },
  );

  test.each([1.3, 3, 30])('is a wall where it rises by %f a metre', async (slope) => {
    const { run } = await createTerrain((x) => slope * Math.max(x - 2, 0), vec());
    const steps = run(2, { forward: 1, yaw: degrees(-90) });
    expect(highest(steps)).toBeLessThan(MAX_GAP);
    expectNear(steps.at(-1).x, 2 - REACH * Math.tan(Math.atan(slope) / 2), MAX_GAP);
  });

  test('can be walked off, and not walked back in under', async () => {
    const { world, run } = await createTerrain(() => 0, vec(0, 0, -9));
    world.addBox({ position: vec(0, -3.5), size: vec(99, 1, 99) });
    run(1.5, { forward: 1 });
    const end = run(2, { forward: -1 }).at(-1);
    expect(distance(end, vec(0, -3, -10 - RADIUS))).toBeLessThan(MAX_GAP);
  });

  test('drops its body when removed, and never moves', async () => {
    const { tiles, body, run } = await createTerrain(() => 0, vec());
    run(0.1);
    expect(body.groundSolid).toBe(tiles[0]);
    expect(() => tiles[0].moveTo(vec(0, 1))).toThrow(TypeError);
    tiles[0].remove();
    expectNear(run(0.5).at(-1).y, -2.5, MAX_GAP);
  });
});

describe('a shared mesh', () => {
  test.each([0, 37, 90, 200])('turned by %i degrees outlives its source', async (angle) => {
    const { world, addBody, run } = await createStage({ shapes: [floor()] });
    const source = world.addMesh({ positions: [...block(1, 9, 0, 0.3), ...block(3, 9, 0, 3)] });
    const yaw = degrees(angle);
    const copy = world.addMesh({ source, position: vec(50), rotation: about('y', yaw) });
    source.remove();
    const body = addBody(vec(50));
    const end = run(1.5, { forward: 1, yaw }).at(-1);
    expect(distance({ ...end, x: end.x - 50 }, turn(vec(0, 0.3, RADIUS - 3), yaw))).toBeLessThan(
      MAX_GAP,
    );
    expect(body.groundSolid).toBe(copy);
  });

  test.each([
    [30, true],
    [60, false],
    [150, true],
  ])('tilted by %i degrees is ground: %s', async (angle, isGround) => {
    const { world, addBody, run } = await createStage();
    const source = world.addMesh({ positions: floor(), position: vec(0, -500) });
    world.addMesh({ source, rotation: about('z', degrees(angle)) });
    addBody(vec(0, lift(Math.tan(degrees(angle)))));
    expect(airborneCount(run(0.5))).toBe(isGround ? 0 : 30);
  });
});
