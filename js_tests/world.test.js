import { readFileSync } from 'node:fs';
import { createWorld, presets } from '../web/core/index.js';
import { BUILD_ID } from '../web/generated/abi.js';

const GROUND = { position: { x: 0, y: -0.5, z: 0 }, size: { x: 100, y: 1, z: 100 } };
const LOOK_DOWN = { origin: { x: 9, y: 5, z: 1 }, direction: { x: 0, y: -1, z: 0 } };
const moduleBytes = () => new Uint8Array(readFileSync('web/generated/surefoot.wasm'));

/** A body that covers a metre in 0.2 s. */
async function createWalker(options) {
  const world = await createWorld(options);
  const ground = world.addBox(GROUND);
  const body = world.addBody({ tuning: { groundAcceleration: 1e6 } });
  body.input.forward = 1;
  return { world, ground, body };
}

test.each(['feet', 'eye', 'velocity', 'groundNormal', 'events', 'contacts'])(
  '%s is a copy',
  async (name) => {
    const { world, body } = await createWalker();
    world.step(0.1);
    const [kept, spoiled] = [body[name], body[name]];
    const text = JSON.stringify(kept);
    for (const key of Object.keys(spoiled)) spoiled[key] = 99;
    expect(JSON.stringify(spoiled)).not.toBe(text);
    expect(JSON.stringify(body[name])).toBe(text);
    body.input.jump = true;
    world.step(0.1);
    expect(JSON.stringify(kept)).toBe(text);
  },
);

test.each([
  [Array, Array],
  [Float32Array, Uint16Array],
  [Float64Array, Uint32Array],
])('a mesh is copied from its arrays, kind %#', async (Positions, Indices) => {
  const world = await createWorld();
  const positions = Positions.from([0, 1, 0, 20, 1, 0, 0, 1, 20]);
  const indices = Indices.from([0, 1, 2]);
  world.addMesh({ positions, indices });
  expect([...positions, ...indices]).toEqual([0, 1, 0, 20, 1, 0, 0, 1, 20, 0, 1, 2]);
  positions.fill(0);
  indices.fill(0);
  expect(world.castRay(LOOK_DOWN).distance).toBeCloseTo(4, 6);
});

test.each([{ positions: [] }, { positions: [0, 0, 0], indices: [] }])(
  '%j is a mesh with nothing to hit',
  async (mesh) => {
    const { world, ground, body } = await createWalker();
    world.addMesh(mesh);
    world.step(0.2);
    expect(world.castRay(LOOK_DOWN).solid).toBe(ground);
    expect(body.feet.z).toBeCloseTo(-1, 4);
  },
);

test('contacts name the floor and the wall, with their points, normals and userData', async () => {
  const { world, ground, body } = await createWalker();
  ground.userData = 'floor';
  world.addBox({ position: { x: 0, y: 0, z: -1.5 }, size: { x: 9, y: 9, z: 1 }, userData: 'wall' });
  world.step(0.25);
  const named = Object.fromEntries(
    body.contacts.map((contact) => [contact.solid.userData, contact]),
  );
  expect(named.floor).toMatchObject({
    point: { y: expect.closeTo(0, 4) },
    normal: { y: expect.closeTo(1, 5) },
  });
  expect(named.wall).toMatchObject({
    point: { z: expect.closeTo(-1, 4) },
    normal: { z: expect.closeTo(1, 5) },
  });
});

test('handles keep working when another world grows the memory', async () => {
  const module = moduleBytes();
  const { world, ground, body } = await createWalker({ module });
  const { input } = body;
  world.step(0.2);

  const other = await createWorld({ module });
  other.addMesh({ positions: new Float32Array(6e6), indices: [0, 1, 2] });
  expect(body.feet.z).toBeCloseTo(-1, 4);
  input.forward = -1;
  world.step(0.1);
  expect(body.feet.z).toBeCloseTo(-0.5, 3);
  expect(world.castRay(LOOK_DOWN).solid).toBe(ground);
  expect(other.castRay(LOOK_DOWN)).toBeNull();
});

test('a step with so many events that the memory grows reports them all', async () => {
  const world = await createWorld({ module: moduleBytes() });
  world.addBox({ ...GROUND, size: { x: 1e5, y: 1, z: 1e5 } });
  const tuning = { walkSpeed: 1000, groundAcceleration: 1e6, strideLength: 0.05 };
  const bodies = Array.from({ length: 150 }, (_, x) =>
    world.addBody({ feet: { x, y: 0, z: 0 }, tuning }),
  );
  for (const body of bodies) body.input.forward = 1;
  world.step(0.25);
  // Half a metre is lost in gathering speed.
  expect(bodies.at(-1).events.filter(({ type }) => type === 'footstep')).toHaveLength(
    250 / 0.05 - 10,
  );
});

test('a tuning is frozen, exact, filled from the preset and apart from what was given', async () => {
  const world = await createWorld();
  const given = { walkSpeed: 0.1 + 0.2, stepHeight: 0 };
  const body = world.addBody({ tuning: given });
  const first = body.tuning;
  given.walkSpeed = 9;
  body.tune({ sprintLatch: true });
  expect(first).toEqual({ ...presets.firstPerson, walkSpeed: 0.1 + 0.2, stepHeight: 0 });
  expect(body.tuning).toEqual({ ...first, sprintLatch: true });
  expect([first, body.tuning, presets, presets.firstPerson].every(Object.isFrozen)).toBe(true);
});

describe.each([
  ['removed', ({ body, ground }) => [body, ground].forEach((handle) => handle.remove())],
  ['disposed', ({ world }) => [1, 2].forEach(() => world.dispose())],
])('once %s', (word, end) => {
  test.each([
    ({ body }) => body.feet,
    ({ body }) => body.events,
    ({ body }) => body.groundSolid,
    ({ body }) => (body.input.forward = 0),
    ({ body }) => (body.layer = 4),
    ({ body }) => body.tune({}),
    ({ body }) => body.teleport(GROUND.position),
    ({ body }) => body.remove(),
    ({ ground }) => (ground.layer = 0),
    ({ ground }) => ground.remove(),
  ])('a handle refuses use %#, and leaves its successor alone', async (use) => {
    const old = await createWalker();
    end(old);
    const next = await createWalker();
    expect([old.body.isRemoved, old.ground.isRemoved]).toEqual([true, true]);
    expect(() => use(old)).toThrow(TypeError);
    expect(() => use(old)).toThrow(word);
    next.world.step(0.2);
    expect(next.body.feet.z).toBeCloseTo(-1, 4);
  });
});

test('a disposed world refuses every call', async () => {
  const { world } = await createWalker();
  world.dispose();
  const calls = {
    step: 0.1,
    addBody: {},
    addBox: GROUND,
    addMesh: { positions: [] },
    castRay: LOOK_DOWN,
    listen: {},
  };
  for (const [name, argument] of Object.entries(calls))
    expect(() => world[name](argument)).toThrow('disposed');
});

test('a step with a list moves each of those bodies once, and no others', async () => {
  const { world, body } = await createWalker();
  const falling = world.addBody({ feet: { x: 5, y: 9, z: 0 } });
  world.step(0.2, { bodies: [body, body] });
  world.step(0.2, { bodies: [] });
  expect([body.feet.z, falling.feet.y]).toEqual([expect.closeTo(-1, 4), 9]);
});

test('a step of no time moves nothing, repeats no event and loses no press', async () => {
  const { world, body } = await createWalker();
  world.step(0.1);
  const before = [body.feet, body.eye, body.velocity, body.state];
  body.input.jump = true;
  world.step(0);
  expect([body.feet, body.eye, body.velocity, body.state, body.events]).toEqual([...before, []]);
  world.step(0.1);
  expect(body.state).toBe('jump');
});

test.each([
  [1e-6, 0],
  [0.25, 1.25],
  [3, 1.25],
  [1e300, 1.25],
])('a step of %d s walks %f m', async (dt, length) => {
  const { world, body } = await createWalker();
  world.step(dt);
  expect(-body.feet.z).toBeCloseTo(length, 4);
});

test.each([
  ['bytes', moduleBytes],
  ['a buffer', () => moduleBytes().buffer],
  ['a compiled module', () => new WebAssembly.Module(moduleBytes())],
])('a world can be made from %s', async (_, load) => {
  const { world, body } = await createWalker({ module: load() });
  world.step(0.2);
  expect(body.feet.z).toBeCloseTo(-1, 4);
});

test('a module from another build is refused', async () => {
  // The build's number is a constant in the code: change its low bit wherever it stands.
  const leb128 = (n) => (n >= -64 && n < 64 ? [n & 127] : [(n & 127) | 128, ...leb128(n >> 7)]);
  const [ours, other] = [BUILD_ID | 0, BUILD_ID ^ 1].map((n) => Buffer.from(leb128(n)));
  const module = Buffer.from(moduleBytes());
  for (let at; (at = module.indexOf(ours)) >= 0;) module.set(other, at);
  await expect(createWorld({ module })).rejects.toThrow(/not this version of surefoot/);
});

test('the module imports nothing, and exports the step and teleport functions', () => {
  const module = new WebAssembly.Module(moduleBytes());
  expect(WebAssembly.Module.imports(module)).toHaveLength(0);
  const names = Array.from(WebAssembly.Module.exports(module), ({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['sf_world_step', 'sf_body_teleport']));
});

describe('a listener', () => {
  test('is called before the move, after it and to draw, until it stops', async () => {
    const { world, body } = await createWalker();
    const calls = [];
    const note = (name) => (value) => calls.push(`${name} ${value} at ${Math.round(-body.feet.z)}`);
    const stop = world.listen({
      beforeStep: note('before'),
      afterStep: note('after'),
      draw: note('draw'),
    });
    world.step(0.2);
    world.step(0);
    world.draw(0.5);
    stop();
    world.step(0.2);
    expect(calls).toEqual([
      'before 0.2 at 0',
      'after 0.2 at 1',
      'draw 1 at 1',
      'draw 1 at 1',
      'draw 0.5 at 1',
    ]);
  });

  test('may stop itself without another being skipped', async () => {
    const { world, body } = await createWalker();
    const stop = world.listen({ beforeStep: () => stop() });
    world.listen({ beforeStep: () => (body.input.forward = -1) });
    world.step(0.2);
    expect(body.feet.z).toBeCloseTo(1, 4);
  });

  test('is not called once an earlier one has stopped it', async () => {
    const { world, body } = await createWalker();
    world.listen({
      afterStep() {
        stop();
        body.remove();
      },
    });
    const stop = world.listen({ afterStep: () => body.feet });
    expect(() => world.step(0.1)).not.toThrow();
  });

  test('may be an instance of a class with members of its own', async () => {
    const { world } = await createWalker();
    class Clock {
      time = 0;
      afterStep(dt) {
        this.time += dt;
      }
    }
    const clock = new Clock();
    world.listen(clock);
    world.step(0.1);
    expect(clock.time).toBe(0.1);
  });
});
