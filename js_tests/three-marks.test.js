import { createWorld } from 'surefoot';
import { addObject, collectTriangles } from 'surefoot/three';
import { BoxGeometry, Group, Mesh, Object3D, PlaneGeometry } from 'three';

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => world.dispose());

const cubeAt = (x) => new Mesh(new BoxGeometry(2, 2, 2)).translateX(x);
const marked = (object, surefoot) => Object.assign(object, { userData: { surefoot } });
const topAt = (x) =>
  world.castRay({ origin: { x, y: 50, z: 0 }, direction: { x: 0, y: -1, z: 0 } })?.point.y;

/** The trigger that a weightless body enters, with its middle at the given place. */
function triggerAt(level, x, y, z) {
  const body = world.addBody({ feet: { x, y: y - 0.9, z }, tuning: { gravity: 0 } });
  world.step(1 / 60);
  const entry = body.events.find(({ type }) => type === 'enter');
  body.remove();
  return entry ? level.objectOf(entry) : null;
}

test('a mark covers all below it, however it is typed', () => {
  const ignored = marked(new Group().add(marked(cubeAt(10), 'moving')), ' Ignore');
  const mover = Object.assign(new Group().add(cubeAt(20)), {
    userData: { 'Surefoot ': 'MOVING ' },
  });
  const trigger = marked(new Group().add(cubeAt(30)), 'Trigger');
  const scene = new Group().add(cubeAt(0), ignored, mover, trigger);
  const level = addObject(world, scene);
  expect(level.solids.map(({ kind }) => kind)).toEqual(['mesh', 'mesh', 'volume']);
  const xs = collectTriangles(scene).positions.filter((_, i) => i % 3 === 0);
  expect(new Set(xs)).toEqual(new Set([-1, 1, 19, 21]));

  scene.position.y = 5;
  world.step(0.1);
  const [still, moved] = [1, 6].map((y) => expect.closeTo(y, 4));
  expect([0, 10, 20, 30].map(topAt)).toEqual([still, undefined, moved, undefined]);
  expect(triggerAt(level, 30, -1, 0)).toBe(trigger);
});

test.each(['triger', '', 1, null])('the mark %p is refused by name, and adds nothing', (value) => {
  const door = Object.assign(marked(cubeAt(5), value), { name: 'Door' });
  expect(() => addObject(world, new Group().add(cubeAt(0), door))).toThrow(
    new RegExp(`of mesh "Door" must list some of ignore, moving, .*got ${JSON.stringify(value)}`),
  );
  expect(topAt(0)).toBeUndefined();
});

test('a fault in a later piece takes back the earlier ones', () => {
  const broken = marked(cubeAt(5), 'moving');
  broken.geometry.attributes.position.setX(0, NaN);
  expect(() => addObject(world, new Group().add(cubeAt(0), broken))).toThrow(/must be finite/);
  expect(topAt(0)).toBeUndefined();
});

test.each([
  ['an Empty', () => new Object3D(), -5, 5],
  ['a mesh off its origin', () => new Mesh(new BoxGeometry(2, 2, 2).translate(1, 0, 0)), -10, 0],
])('the trigger of %s is its box, mirrored and turned', (_, create, from, to) => {
  const trigger = marked(create(), 'trigger').rotateY(Math.PI / 4);
  trigger.scale.set(-5, 1, 1);
  const level = addObject(world, trigger);
  const isInside = (x, z) =>
    triggerAt(level, (x + z) * Math.SQRT1_2, 0, (z - x) * Math.SQRT1_2) === trigger;
  // The body's radius is 0.3.
  const ends = [from - 0.35, from - 0.25, to + 0.25, to + 0.35];
  expect(ends.map((x) => isInside(x, 0))).toEqual([false, true, true, false]);
  expect([1.25, 1.35].map((z) => isInside(-2, z))).toEqual([true, false]);
});

test('a trigger follows a moving parent, and its exit names it even after removal', () => {
  const trigger = marked(new Group().add(cubeAt(10)), 'trigger');
  const arm = marked(new Group().add(trigger, cubeAt(0)), 'moving');
  const level = addObject(world, arm);
  arm.rotation.y = Math.PI / 2;
  world.step(0.1);
  expect([triggerAt(level, 10, 0, 0), triggerAt(level, 0, 0, -10)]).toEqual([null, trigger]);

  const body = world.addBody({ feet: { x: 0, y: 0, z: -10 }, tuning: { gravity: 0 } });
  world.step(0.1);
  level.solids[1].remove();
  arm.position.y = 1;
  world.step(0.1);
  expect(level.objectOf(body.events.find(({ type }) => type === 'exit'))).toBe(trigger);
  level.remove();
  expect(topAt(0)).toBeUndefined();
});

describe('traits', () => {
  const near = (x, y, z) => ({
    x: expect.closeTo(x, 6),
    y: expect.closeTo(y, 6),
    z: expect.closeTo(z, 6),
  });
  const cubeWith = (userData) => Object.assign(cubeAt(0), { name: 'Thing', userData });

  function play(body, seconds) {
    for (let i = 0; i < 60 * seconds; i++) world.step(1 / 60);
    return body;
  }

  test.each([
    ['Ice', {}, 'mesh', { friction: 0.1 }],
    ['ice 0,05', {}, 'mesh', { friction: 0.05 }],
    ['ice', { Friction: ' .2 ' }, 'mesh', { friction: 0.2 }],
    ['conveyor', {}, 'mesh', { conveyor: near(3, 0, 0) }],
    ['Conveyor: -2.5 m/s', {}, 'mesh', { conveyor: near(-2.5, 0, 0) }],
    ['conveyor', { conveyor_speed: 0 }, 'mesh', { conveyor: near(0, 0, 0) }],
    ['trampoline', {}, 'mesh', { bounceHeight: 4 }],
    ['trampoline', { 'Bounce Height': '6m' }, 'mesh', { bounceHeight: 6 }],
    ['trampoline=7 moving', { bounceHeight: 1 }, 'mesh', { bounceHeight: 7 }],
    ...['one-way', 'oneWay', 'One Way', 'one_way'].map((text) => [
      text,
      {},
      'mesh',
      { oneWay: true },
    ]),
    ['moving, Ladder,', {}, 'mesh', { climbable: true }],
    ['climbable;ice', {}, 'mesh', { climbable: true, friction: 0.1 }],
    ['WATER', { friction: 'of the game' }, 'volume', { water: true }],
    ['water + wind 1', {}, 'volume', { water: true, wind: near(1, 0, 0) }],
    ['wind', { 'wind strength': 9 }, 'volume', { wind: near(4, 0, 0), windStrength: 9 }],
    ['geyser', {}, 'volume', { wind: near(0, 10, 0) }],
  ])('%p with %j', (surefoot, properties, kind, traits) => {
    const { solids } = addObject(world, cubeWith({ surefoot, ...properties }));
    expect(solids).toHaveLength(1);
    expect(solids[0].kind).toBe(kind);
    expect(solids[0].traits).toMatchObject(traits);
  });

  test.each([
    [{ surefoot: 'ice, laddder' }, /must list some of/],
    [{ surefoot: 'ladder 3' }, /must list some of/],
    [{ surefoot: 'wind 1, 0, 0' }, /must list some of/],
    [{ surefoot: 'ice 0' }, /ice of .* must be from 0.01/],
    [{ surefoot: 'trampoline', bounceHeight: 'high' }, /bounceHeight .* a number, got "high"/],
    [{ surefoot: 'trampoline', bounceHeight: '' }, /bounceHeight .* a number, got ""/],
    [{ surefoot: 'wind', windSpeed: [0, 0, 5] }, /windSpeed .* a number, got an Array/],
    [{ surefoot: 'water, ladder' }, /cannot have climbable/],
  ])('%j is refused by name, and adds nothing', (userData, message) => {
    const add = () => addObject(world, new Group().add(cubeAt(9), cubeWith(userData)));
    expect(add).toThrow(message);
    expect(add).toThrow('mesh "Thing"');
    expect(topAt(9)).toBeUndefined();
  });

  test('water with no depth is refused', () => {
    const sheet = marked(new Mesh(new PlaneGeometry(9, 9).rotateX(-Math.PI / 2)), 'water');
    expect(() => addObject(world, sheet)).toThrow(/must be a box, got a plane/);
  });

  test.each([
    ['a mark', { surefoot: 'conveyor 2' }, {}],
    ['a moving mark', { surefoot: 'conveyor 2, moving' }, {}],
    ['the option', {}, { traits: { conveyor: { x: 2, y: 0, z: 0 } } }],
  ])('a conveyor from %s runs along its own X, and so do its parts', (_, userData, options) => {
    const part = marked(new Mesh(new BoxGeometry(20, 2, 20)), 'one way').rotateY(1);
    const belt = Object.assign(new Group().add(part), { userData }).rotateY(Math.PI / 2);
    addObject(world, belt, options);
    const body = play(world.addBody({ feet: { x: 0, y: 1, z: 0 } }), 1);
    expect(body.groundVelocity).toEqual(near(0, 0, -2));
  });

  test('a geyser that lies on its side blows up', () => {
    const geyser = marked(new Object3D(), 'geyser 5').rotateX(Math.PI / 2);
    geyser.scale.setScalar(50);
    addObject(world, geyser);
    expect(play(world.addBody(), 1).velocity).toEqual(near(0, 5, 0));
  });

  test.each([
    ['one-way', [-1, 1, 1]],
    ['one-way', [1, -1, 1]],
    ['one-way, moving', [-1, 1, 1]],
    ['one-way, moving', [1, -1, 1]],
  ])('%p scaled by %j is passed from below and stood on', (surefoot, scale) => {
    const shelf = marked(new Mesh(new BoxGeometry(4, 0.4, 4)), surefoot).translateY(3);
    shelf.scale.fromArray(scale);
    addObject(world, shelf);
    const body = world.addBody();
    body.addVelocity({ x: 0, y: Math.sqrt(2 * body.tuning.gravity * 5), z: 0 });
    expect(play(body, 3).feet.y).toBeCloseTo(3.2, 1);
  });

  test('marks under a moving parent follow it, and a volume leaves its grip behind', () => {
    const parts = [marked(cubeAt(10), 'ladder'), marked(cubeAt(20), 'water')];
    const ship = marked(new Group().add(...parts), 'moving, ice');
    const level = addObject(world, ship);
    expect(level.solids.map(({ traits }) => traits.friction)).toEqual([0.1, 1]);
    ship.position.y = 5;
    world.step(0.1);
    expect(topAt(10)).toBeCloseTo(6, 4);
    expect(triggerAt(level, 20, 5, 0)).toBe(parts[1]);
  });

  test('the option makes a volume of water, and refuses what is no trait', () => {
    expect(addObject(world, cubeAt(0), { traits: { water: true } }).solids[0].kind).toBe('volume');
    expect(() => addObject(world, cubeAt(0), { traits: { ice: true } })).toThrow(/has no "ice"/);
    expect(() => addObject(world, cubeAt(0), { traits: { wind: 3 } })).toThrow(/traits.wind.x/);
    expect(() => addObject(world, cubeAt(0), { traits: { friction: 0 } })).toThrow(/friction/);
    expect(topAt(0)).toBeUndefined();
  });
});
