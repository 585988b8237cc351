import { createWorld } from '../web/core/index.js';

const v = (x = 0, y = 0, z = 0) => ({ x, y, z });
const BLOCK = { position: v(), size: v(2, 2, 2) };
const FIELD = { position: v(), size: { x: 2, z: 2 }, columns: 2, rows: 2, heights: [0, 0, 0, 0] };

const ADD = {
  box: (world, traits) => world.addBox({ ...BLOCK, traits }),
  volume: (world, traits) => world.addVolume({ ...BLOCK, traits }),
  heightfield: (world, traits) => world.addHeightfield({ ...FIELD, traits }),
};

/** Good changes that come with each bad one, and that a body would notice. */
const GOOD = {
  box: { bounceHeight: 2 },
  volume: { wind: v(0, 9) },
  heightfield: { bounceHeight: 2 },
};

const REFUSALS = [
  ['box', { friction: 0 }, RangeError, 'traits.friction must be from 0.01 to 1000, got 0'],
  ['box', { friction: '1' }, TypeError, 'traits.friction must be a number, got "1"'],
  ['box', { friction: undefined }, TypeError, 'traits.friction must be a number, got undefined'],
  ['box', { bounceHeight: NaN }, RangeError, 'traits.bounceHeight must be from 0 to 1000, got NaN'],
  ['box', { oneWay: 1 }, TypeError, 'traits.oneWay must be true or false, got 1'],
  ['box', { conveyor: 3 }, TypeError, 'traits.conveyor must be an object with x, y and z, got 3'],
  [
    'box',
    { conveyor: v(0, 2e3) },
    RangeError,
    'traits.conveyor.y must be from -1000 to 1000, got 2000',
  ],
  ['box', { water: true }, TypeError, 'traits of a box has no "water"; expected one of friction,'],
  [
    'volume',
    { oneWay: true },
    TypeError,
    'has no "oneWay"; expected one of water, wind, windStrength',
  ],
  [
    'volume',
    { windStrength: -1 },
    RangeError,
    'traits.windStrength must be from 0 to 1000, got -1',
  ],
  ['heightfield', { conveyor: v(1) }, TypeError, 'traits of a heightfield has no "conveyor"'],
  ['heightfield', { oneWay: true }, TypeError, 'expected one of friction, bounceHeight, climbable'],
];

function expectRefusal(act, type, message) {
  expect(act).toThrow(type);
  expect(act).toThrow(message);
}

/** Where a body that starts over the origin is a second later, and what it has met. */
function drop(world) {
  const body = world.addBody({ feet: v(0, 1.5) });
  return Array.from({ length: 4 }, () => {
    world.step(0.25);
    return [body.feet, body.events.map(({ type }) => type)];
  });
}

describe.each(REFUSALS)('a %s with %j', (kind, bad, type, message) => {
  const traits = { ...GOOD[kind], ...bad };

  test('is not added', async () => {
    const world = await createWorld();
    expectRefusal(() => ADD[kind](world, traits), type, message);
    expect(drop(world)).toEqual(drop(await createWorld()));
  });

  test('keeps the traits that it had', async () => {
    const [world, twin] = [await createWorld(), await createWorld()];
    const solid = ADD[kind](world);
    expectRefusal(() => solid.setTraits(traits), type, message);
    expect(solid.traits).toEqual(ADD[kind](twin).traits);
    expect(drop(world)).toEqual(drop(twin));
  });
});

test.each([null, 'ice', []])('traits of %j are refused', async (traits) => {
  const world = await createWorld();
  expectRefusal(() => ADD.box(world, traits), TypeError, 'traits of a box must be an object, got');
});

test('setTraits keeps the other traits, and copies what it is given', async () => {
  const conveyor = v(1);
  const solid = ADD.box(await createWorld(), { friction: 0.5, conveyor });
  conveyor.x = 9;
  solid.setTraits({ climbable: true });
  expect(solid.traits).toMatchObject({ friction: 0.5, conveyor: v(1), climbable: true });
  expect([solid.traits, solid.traits.conveyor].every(Object.isFrozen)).toBe(true);

  solid.remove();
  expect(() => solid.setTraits({})).toThrow('removed');
});

test.each([
  [[v(NaN)], RangeError, 'velocity.x must be from'],
  [[v(1), { gravity: 1 }], TypeError, 'gravity must be true or false, got 1'],
  [[v(1), { gravty: true }], TypeError, 'drive has no "gravty"; expected one of gravity'],
])('drive refuses %j, and the body is not driven', async (values, type, message) => {
  const world = await createWorld();
  const body = world.addBody();
  expectRefusal(() => body.drive(...values), type, message);
  world.step(0.1);
  expect([body.state, body.feet.x]).toEqual(['fall', 0]);
});
