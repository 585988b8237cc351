import { createStepper, createWorld } from '../web/core/index.js';
import { tuningTable } from '../web/generated/tuning-table.js';

const v = (x = 0, y = 0, z = 0) => ({ x, y, z });
const WALL = { position: v(0, 0, -1), size: v(9, 9, 0.5) };
const TRIANGLE = [-9, -9, -1, 9, -9, -1, 0, 9, -1];
const RAY = { origin: v(), direction: v(1) };

async function createGame() {
  const world = await createWorld();
  const ground = world.addBox({ position: v(0, -0.5), size: v(50, 1, 50) });
  const body = world.addBody({ feet: v(0, 0, 1) });
  body.input.forward = 1;
  world.step(0.1);
  return { world, ground, body };
}

/** All that can be seen of a game now, and after it has walked through the origin. */
function observe({ world, ground, body }) {
  const now = [
    { ...body.input },
    body.tuning,
    body.layer,
    body.collidesWith,
    ground.layer,
    body.feet,
    body.events,
  ];
  for (let i = 0; i < 3; i++) world.step(0.25);
  return [
    ...now,
    body.feet,
    body.velocity,
    world.castRay({ origin: v(0, 5), direction: v(0, -1) }).distance,
  ];
}

async function expectRefusal(act, type, ...words) {
  const game = await createGame();
  const error = await (async () => act(game))().then(
    () => null,
    (thrown) => thrown,
  );
  expect(error?.name).toBe(type.name);
  for (const word of words) expect(error.message).toContain(word);
  expect(observe(game)).toEqual(observe(await createGame()));
}

const call =
  (owner, name) =>
  (...values) =>
  (game) =>
    game[owner][name](...values);
const [step, addBody, addBox, addMesh, castRay, listen] = [
  'step',
  'addBody',
  'addBox',
  'addMesh',
  'castRay',
  'listen',
].map((name) => call('world', name));
const [tune, teleport, setVelocity, addVelocity] = [
  'tune',
  'teleport',
  'setVelocity',
  'addVelocity',
].map((name) => call('body', name));
const input =
  (values) =>
  ({ body }) =>
    Object.assign(body.input, values);
const stepper =
  (options) =>
  ({ world }) =>
    createStepper(world, options);

test.each([
  ['dt', 'NaN', 'finite', step(NaN)],
  ['dt', '-1', 'at least 0', step(-1)],
  ['dt', 'Infinity', 'finite', step(Infinity)],
  ['feet.y', 'NaN', '-1000000 to 1000000', addBody({ feet: v(0, NaN) })],
  ['feet.z', '2000000', 'to 1000000', teleport(v(5, 5, 2e6))],
  ['velocity.z', 'Infinity', 'to 10000', setVelocity(v(5, 5, Infinity))],
  ['velocity.x', '10001', 'to 10000', addVelocity(v(10_001))],
  ['layer', '1.5', 'whole', addBody({ layer: 1.5 })],
  ['layer', '0.5', 'whole', ({ ground }) => (ground.layer = 0.5)],
  ['collidesWith', '4294967296', '4294967295', ({ body }) => (body.collidesWith = 2 ** 32)],
  ['size.x', '-9', 'from 0', addBox({ ...WALL, size: v(-9, 9, 1) })],
  ['rotation', 'length 0', 'length 1', addBox({ ...WALL, rotation: { ...v(), w: 0 } })],
  ['rotation.w', 'NaN', 'from', addBox({ ...WALL, rotation: { ...v(), w: NaN } })],
  ['positions.length', '12', 'multiple of 9', addMesh({ positions: [...TRIANGLE, 0, 0, 0] })],
  ['positions[17]', 'NaN', 'from', addMesh({ positions: [...TRIANGLE, ...TRIANGLE.with(8, NaN)] })],
  ['indices.length', '4', 'multiple of 3', addMesh({ positions: TRIANGLE, indices: [0, 1, 2, 0] })],
  ...[3, -1, 0.5].map((index) => [
    'indices[5]',
    `got ${index}`,
    'vertex count, 3',
    addMesh({ positions: TRIANGLE, indices: [0, 1, 2, 0, 1, index] }),
  ]),
  ['direction', '0, 0, 0', 'length', castRay({ ...RAY, direction: v() })],
  ['direction.y', 'NaN', 'finite', castRay({ ...RAY, direction: v(1, NaN) })],
  ['maxDistance', '-1', 'at least 0', castRay({ ...RAY, maxDistance: -1 })],
  ['mask', 'NaN', 'from', castRay({ ...RAY, mask: NaN })],
  ['input.forward', '1.01', '-1 to 1', input({ forward: 1.01 })],
  ['input.yaw', 'NaN', 'from', input({ yaw: NaN })],
  ['input.speedScale', '-1', 'from 0', input({ speedScale: -1 })],
  ['radius', '0.6', '2 * radius <= crouchHeight', tune({ walkSpeed: 1, radius: 0.6 })],
  ['height', '0.9', 'crouchHeight <= height', addBody({ tuning: { height: 0.9 } })],
  ['alpha', '2', '0 to 1', call('world', 'draw')(2)],
  ['rate', 'got 0', 'from', stepper({ rate: 0 })],
  ['dt', '-1', 'at least 0', ({ world }) => createStepper(world, { rate: 60 }).update(-1)],
])('%s of %s is out of range, and the error says "%s"', (field, value, expected, act) =>
  expectRefusal(act, RangeError, field, value, expected),
);

test.each([
  ['dt', 'undefined', 'a number', step()],
  ['dt', '"0.1"', 'a number', step('0.1')],
  ['step', '"body"', 'bodies', step(0.1, { body: [] })],
  ['bodies', 'a Set', 'an array', step(0.1, { bodies: new Set() })],
  [
    'bodies[1]',
    'a Solid',
    'a body',
    ({ world, body, ground }) => world.step(0.1, { bodies: [body, ground] }),
  ],
  [
    'bodies[0]',
    'a Body',
    'this world',
    async ({ world }) => world.step(0.1, { bodies: [(await createGame()).body] }),
  ],
  ['addBody', '"position"', 'feet', addBody({ position: v() })],
  ['addBody', 'null', 'an object', addBody(null)],
  ['feet', 'an Array', 'x, y and z', teleport([0, 0, 0])],
  ['feet.z', 'undefined', 'a number', teleport({ x: 1, y: 1 })],
  ['addBox', '"quaternion"', 'rotation', addBox({ ...WALL, quaternion: {} })],
  ['size', 'undefined', 'x, y and z', addBox({ position: v() })],
  ['rotation', 'an Object', 'quaternion', addBox({ ...WALL, rotation: v() })],
  ['positions', 'undefined', 'array', addMesh({})],
  ['positions[0]', '"1"', 'a number', addMesh({ positions: TRIANGLE.with(0, '1') })],
  ['castRay', '"far"', 'maxDistance', castRay({ ...RAY, far: 1 })],
  ['tuning', '"walkspeed"', 'walkSpeed', tune({ walkSpeed: 1, walkspeed: 1 })],
  ['tuning.gravity', '"9"', 'a number', tune({ gravity: '9' })],
  ['tuning.sprintLatch', 'got 1', 'true or false', tune({ sprintLatch: 1 })],
  ['input.jump', 'got 1', 'true or false', input({ jump: 1 })],
  ['input', '"foward"', 'forward', input({ foward: 1 })],
  ['draw', 'got 1', 'a function', listen({ draw: 1 })],
  ['listen', '"onStep"', 'afterStep', listen({ onStep() {} })],
  ['world', 'a Promise', 'awaited', () => createStepper(createWorld())],
  ['createStepper', '"hz"', 'rate', stepper({ hz: 60 })],
  ['onTick', 'null', 'a function', stepper({ onTick: null })],
  ['createWorld', '"gravity"', 'module', () => createWorld({ gravity: 9 })],
  ['module', '"a.wasm"', 'bytes', () => createWorld({ module: 'a.wasm' })],
  ['module', 'a Promise', 'bytes', () => createWorld({ module: Promise.resolve() })],
  ['module', 'Uint8Array', 'WebAssembly', () => createWorld({ module: new Uint8Array(8) })],
  [
    'module',
    'WebAssembly',
    'surefoot',
    () => createWorld({ module: Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0) }),
  ],
])('%s given %s is the wrong kind, and the error says "%s"', (field, value, expected, act) =>
  expectRefusal(act, TypeError, field, value, expected),
);

test.each(tuningTable.filter(({ min }) => min !== undefined))(
  '$name is refused outside $min to $max',
  async ({ name, min, max }) => {
    for (const value of [min - 0.001, max + 0.001, NaN]) {
      await expectRefusal(
        tune({ [name]: value }),
        RangeError,
        name,
        `got ${value}`,
        `${min} to ${max}`,
      );
    }
  },
);

test('a removed body in a step list stops the whole step', () =>
  expectRefusal(
    ({ world, body }) => {
      const gone = world.addBody();
      gone.remove();
      world.step(0.1, { bodies: [body, gone] });
    },
    TypeError,
    'bodies[1]',
    'removed',
  ));
