import { Group, Vector3 } from 'three';
import { createStepper, createWorld, presets } from '../web/core/index.js';
import { createAvatar } from '../web/three/index.js';

const DT = 1 / 120;

let world, body, object;
beforeEach(async () => {
  world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 400, y: 1, z: 400 } });
  body = world.addBody();
  object = new Group();
});
afterEach(() => world.dispose());

/** What `read` gives at each frame. */
function record(seconds, read = () => {}, advance = (dt) => world.step(dt)) {
  return Array.from({ length: Math.round(seconds / DT) }, () => (advance(DT), read()));
}

const changes = (values) => values.slice(1).map((value, i) => value - values[i]);
const axis = (x, y, z) => {
  object.updateWorldMatrix(true, false);
  return new Vector3(x, y, z).transformDirection(object.matrixWorld);
};

test.each([
  ['-z', -1],
  ['+z', 1],
])('a model that faces %s stands and looks as the body does, whatever its parent', (faces, z) => {
  const parent = new Group().add(object);
  parent.position.set(3, 4, 5);
  parent.rotation.set(0.3, 1, 0);
  createAvatar(world, { body, object, faces });
  body.input.yaw = Math.PI / 2;
  body.teleport({ x: 7, y: 0, z: 2 });
  record(0.1);
  expect(object.getWorldPosition(new Vector3()).distanceTo(body.feet)).toBeLessThan(0.002);
  expect(axis(0, 0, z).x).toBeCloseTo(-1);
});

test.each(['-z', '+z'])('one that faces %s tilts toward the side that the body leans', (faces) => {
  Object.defineProperty(body, 'lean', { value: { forward: 0.2, right: 0.1 } });
  createAvatar(world, { body, object, faces });
  expect(axis(0, 1, 0)).toMatchObject({ x: expect.closeTo(0.1), z: expect.closeTo(-0.2) });
});

test('it moves evenly between fixed steps, and not across a teleport', () => {
  createAvatar(world, { body, object });
  const stepper = createStepper(world, { rate: 25 });
  const frames = (seconds) =>
    record(
      seconds,
      () => object.position.z,
      (dt) => stepper.update(dt),
    );
  body.input.forward = 1;
  frames(0.5);
  for (const move of changes(frames(0.5))) expect(move).toBeCloseTo(-5 * DT, 5);
  body.teleport({ x: 0, y: 0, z: 50 });
  expect(Math.min(...frames(0.05))).toBeGreaterThan(49.8);
});

test('it eases up a stair that the feet take suddenly', () => {
  world.addBox({ position: { x: 0, y: 0.15, z: -53 }, size: { x: 4, y: 0.3, z: 100 } });
  createAvatar(world, { body, object });
  body.input.forward = 1;
  const frames = record(2, () => [body.feet.y, object.position.y]);
  const [feet, drawn] = [0, 1].map((i) => Math.max(...changes(frames.map((frame) => frame[i]))));
  expect(drawn).toBeLessThan(feet / 2);
  expect(object.position.y).toBeCloseTo(body.feet.y, 4);
});

test('it does not lag on a ramp, on a lift or in a jump', () => {
  const rotation = { x: Math.sin(0.2), y: 0, z: 0, w: Math.cos(0.2) };
  const ramp = world.addBox({
    position: { x: 0, y: 20, z: 0 },
    size: { x: 9, y: 1, z: 60 },
    rotation,
  });
  body.teleport({ x: 0, y: 21, z: 0 });
  record(0.5);
  createAvatar(world, { body, object });
  body.input.forward = 1;
  let y = 20;
  const gaps = record(2, () => {
    ramp.moveTo({ x: 0, y: (y += 2 * DT), z: 0 }, rotation);
    body.input.jump = y > 22;
    return Math.abs(object.position.y - body.feet.y);
  });
  expect(Math.max(...gaps)).toBeLessThan(0.005);
});

test('in a plane it turns about in an eighth of a second, toward the viewer both ways', () => {
  body.tune(presets.sideScroller);
  world.step(DT);
  createAvatar(world, { body, object });
  for (const right of [-1, 1, -1]) {
    body.input.right = right;
    const looks = record(0.25, () => axis(0, 0, -1));
    expect(looks[7].z).toBeGreaterThan(0.95);
    expect(Math.sign(looks[0].x)).toBe(-right);
    expect(looks[15].x * right).toBeGreaterThan(0.9);
  }
});

test('it lets go when disposed, or when the body is removed', () => {
  const avatar = createAvatar(world, { body, object });
  const other = createAvatar(world, { body, object: new Group() });
  avatar.dispose();
  body.input.forward = 1;
  record(0.2);
  expect(object.position.z).toBe(0);
  expect(() => avatar.redraw()).toThrow('this avatar has been disposed');
  body.remove();
  expect(() => (world.step(DT), other.redraw())).not.toThrow();
});

test.each([
  [{ faces: 'z' }, 'faces must be "-z" or "+z", got "z"'],
  [{ object: undefined }, 'must be a three.js Object3D'],
  [{ body: null }, 'body must be'],
  [{ model: 1 }, 'createAvatar has no "model"'],
])('%j is refused', (options, message) => {
  expect(() => createAvatar(world, { body, object, ...options })).toThrow(message);
});
