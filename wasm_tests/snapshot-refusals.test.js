import { createWorld } from '../web/core/index.js';
import { vec } from './support/stage.js';

const floorOf = (world, width = 40) =>
  world.addBox({ position: vec(0, -0.5, 0), size: vec(width, 1, 40) });

async function createScene(build = floorOf) {
  const world = await createWorld();
  const floor = build(world);
  const body = world.addBody();
  body.input.forward = 1;
  world.step(0.1);
  return { world, floor, body };
}

describe.each(['world', 'body'])("a %s's snapshot", (kind) => {
  async function expectRefused(snapshots, message) {
    const scene = await createScene();
    scene.world.step(0.2);
    const before = scene.world.snapshot();
    for (const bytes of snapshots) expect(() => scene[kind].restore(bytes)).toThrow(message);
    expect(scene.world.snapshot()).toEqual(before);
  }
  const take = async (build) => (await createScene(build))[kind].snapshot();

  test('is refused when cut short at any byte, or too long', async () => {
    const bytes = await take();
    const cut = Array.from(bytes, (_, length) => bytes.subarray(0, length));
    await expectRefused([...cut, Uint8Array.of(...bytes, 0, 0, 0, 0)], /cut short/);
  });

  test('is refused with any one bit changed', async () => {
    const bytes = await take();
    const flip = (_, bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit % 8)));
    const everySeventh = Array.from({ length: 8 * bytes.length }, flip).filter((_, i) => !(i % 7));
    await expectRefused(everySeventh, /damaged/);
  });

  test.each([
    ['another size', (world) => floorOf(world, 41)],
    ['another place', (world) => world.addBox({ position: vec(1, -0.5), size: vec(40, 1, 40) })],
    ['one more solid', (world) => [floorOf(world), floorOf(world)]],
    ['a volume too', (world) => [floorOf(world), world.addVolume({ position: vec(), radius: 1 })]],
    ['no solid', () => {}],
  ])('is refused from a world with %s', async (_, build) => {
    await expectRefused([await take(build)], /world with other solids/);
  });

  test('is refused as the other kind', async () => {
    const scene = await createScene();
    await expectRefused([scene[kind === 'body' ? 'world' : 'body'].snapshot()], /a body and not/);
  });

  test('tells meshes apart by one vertex', async () => {
    const sheet = (y) => (world) => world.addMesh({ positions: [0, 0, 0, 9, 0, 0, 0, y, -9] });
    const scene = await createScene(sheet(0));
    const [same, other] = [await take(sheet(0)), await take(sheet(0.001))];
    scene[kind].restore(same);
    expect(() => scene[kind].restore(other)).toThrow(/other solids/);
  });

  test("goes into the caller's buffer, and comes back from any view of it", async () => {
    const scene = await createScene();
    const { feet } = scene.body;
    const buffer = new Uint8Array(4096).fill(7);
    const written = scene[kind].snapshot(buffer.subarray(3));
    const { length } = written;
    expect(buffer.slice(3, 3 + length)).toEqual(scene[kind].snapshot());
    expect([buffer[2], buffer[3 + length]]).toEqual([7, 7]);

    const views = [written, written.slice().buffer, new DataView(buffer.buffer, 3, length)];
    for (const bytes of [...views, Buffer.from(written)]) {
      scene.world.step(0.1);
      scene[kind].restore(bytes);
      expect(scene.body.feet).toEqual(feet);
    }
  });

  test('names a buffer that is too small, and bytes that are none', async () => {
    const scene = await createScene();
    const { length } = scene[kind].snapshot();
    expect(() => scene[kind].snapshot(new Uint8Array(100))).toThrow(`at least ${length}, got 100`);
    expect(() => scene[kind].restore('abc')).toThrow(/bytes must be a Uint8Array.*"abc"/);
  });
});

test.each([
  ['another body', ({ world }) => world.addBody()],
  ['a camera', ({ world, body }) => world.addCamera({ body })],
  ['lost a body', ({ body }) => body.remove()],
  ['lost a solid', ({ floor }) => floor.remove()],
])('a world that has %s since refuses its old snapshot', async (_, change) => {
  const scene = await createScene();
  const snapshot = scene.world.snapshot();
  change(scene);
  expect(() => scene.world.restore(snapshot)).toThrow(/other solids, bodies or cameras/);
});

test('a world takes back its tuning, layers, traits and poses', async () => {
  const { world, floor, body } = await createScene();
  const settings = () => [body.tuning, body.layer, body.collidesWith, floor.layer, floor.traits];
  const [snapshot, before] = [world.snapshot(), settings()];
  body.tune({ walkSpeed: 1, height: 3 });
  Object.assign(body, { layer: 8, collidesWith: 0 });
  floor.layer = 4;
  floor.setTraits({ friction: 0.1 });
  floor.teleport(vec(0, -9, 0));

  world.restore(snapshot);
  expect(settings()).toEqual(before);
  const down = { origin: vec(5, 2, 5), direction: vec(0, -1, 0) };
  expect(world.castRay(down).distance).toBeCloseTo(2, 9);
});

test("a body's snapshot leaves its tuning alone, and finds its volumes with no event", async () => {
  const { world, body } = await createScene((w) => [
    floorOf(w),
    w.addVolume({ position: vec(), radius: 1.5 }),
  ]);
  const types = () => body.events.map(({ type }) => type).filter((t) => /enter|exit/.test(t));
  const snapshot = body.snapshot();
  for (let i = 0; i < 10; i++) world.step(0.1);
  body.tune({ walkSpeed: 20, groundAcceleration: 1000 });

  body.restore(snapshot);
  expect([body.tuning.walkSpeed, body.events]).toEqual([20, []]);
  world.step(0.2);
  expect(types()).toEqual(['exit']);
});
