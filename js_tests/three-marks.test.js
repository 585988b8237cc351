import { createWorld } from 'surefoot';
import { addObject, collectTriangles } from 'surefoot/three';
import { BoxGeometry, Group, Mesh, Object3D } from 'three';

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
    `of mesh "Door" must be one of "ignore", "moving", "trigger", got ${JSON.stringify(value)}`,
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
