import { SKIN, createScene } from './support/scene.js';
import { block, floor } from './support/shapes.js';

const STOPPED = expect.closeTo(-1.7 + SKIN, 3);
const THROUGH = expect.closeTo(-4.75, 3);

describe.each(['box', 'mesh'])('a %s', (kind) => {
  async function withDoor(layer) {
    const scene = await createScene({ shapes: [floor()] });
    const door =
      kind === 'box'
        ? scene.world.addBox({
            position: { x: 0, y: 2, z: -2.5 },
            size: { x: 60, y: 4, z: 1 },
            layer,
          })
        : scene.world.addMesh({ positions: block(2, 3, 0, 4), layer });
    return { ...scene, door };
  }

  test.each([
    [4, 5, STOPPED],
    [4, 3, THROUGH],
    [6, 3, STOPPED],
    [0, -1, THROUGH],
    [1 << 31, -1, STOPPED],
    [2 ** 31, ~(1 << 31), THROUGH],
  ])(
    'on layer %i blocks collidesWith %i only if they share a bit',
    async (layer, collidesWith, z) => {
      const { body, run } = await withDoor(layer);
      body.collidesWith = collidesWith;
      expect(run(1, { forward: 1 }).at(-1).z).toEqual(z);
    },
  );

  test.each([
    ['its layer', ({ door }) => (door.layer = 0)],
    ['the mask', ({ body }) => (body.collidesWith = 1)],
  ])('lets a body that leans on it through once %s changes', async (_, open) => {
    const scene = await withDoor(4);
    expect(scene.run(1, { forward: 1 }).at(-1).z).toEqual(STOPPED);
    open(scene);
    expect(scene.run(0.5).at(-1).z).toBeCloseTo(-1.7 + SKIN - 2.25, 3);
  });

  test('pushes a body out when it turns solid', async () => {
    const { door, body, step } = await withDoor(0);
    body.teleport({ x: 0, y: 0, z: -1.9 });
    expect(step().z).toBe(-1.9);
    door.layer = 1;
    expect(step().z).toEqual(STOPPED);
  });

  test('blocks one body and not another', async () => {
    const { world, body, run } = await withDoor(4);
    const ghost = world.addBody({ feet: { x: 3, y: 0, z: 0 }, collidesWith: 1 });
    ghost.input.forward = 1;
    run(1, { forward: 1 });
    expect([body.feet.z, ghost.feet.z]).toEqual([STOPPED, THROUGH]);
  });
});

test('solids are on layer 1, and bodies on layer 2 and collide with all', async () => {
  const { solid, body } = await createScene({ shapes: [floor()] });
  expect([solid.layer, body.layer, body.collidesWith]).toEqual([1, 2, 0xffffffff]);
});

test('a resting body falls through a floor that it no longer collides with', async () => {
  const { world, body, run } = await createScene({ shapes: [floor()] });
  run(0.2);
  body.collidesWith = 0;
  world.step(0.2);
  expect(body.feet.y).toBeCloseTo(SKIN - 0.5, 3);
  expect(body.groundSolid).toBeNull();
});

test('a beam on another layer forces no crouch', async () => {
  const { world, body, step } = await createScene({ shapes: [floor()] });
  world.addMesh({ positions: block(-5, 5, 1.2, 2), layer: 4 });
  const heights = [5, 1].map((mask) => {
    body.collidesWith = mask;
    step();
    return body.height;
  });
  expect(heights).toEqual([1, 1.8]);
});
