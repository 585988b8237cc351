import { createStepper, createWorld } from 'surefoot';
import { createPlayer } from 'surefoot/three';
import { Group, PerspectiveCamera } from 'three';

const EYE_HEIGHT = 1.65;

let world, camera;
beforeEach(async () => {
  world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 100, y: 1, z: 100 } });
  camera = new PerspectiveCamera();
});
afterEach(() => world.dispose());

/** An input that holds forward, and counts how often it is read. */
const forwardInput = (yaw = 0) => ({
  yaw,
  pitch: 0,
  writes: 0,
  write(target) {
    this.writes++;
    Object.assign(target, { forward: 1, yaw: this.yaw });
  },
});

const near = (x, y, z) => ({
  x: expect.closeTo(x, 2),
  y: expect.closeTo(y, 2),
  z: expect.closeTo(z, 2),
});

describe('without feet, it starts', () => {
  test.each([0, 0.5, 1.65, 30])('on the ground under a camera %f m up', (height) => {
    camera.position.set(3, height, 4);
    const { body } = createPlayer(world, { camera });
    world.step(0.1);
    expect(body.feet).toEqual(near(3, 0, 4));
    expect(body.isGrounded).toBe(true);
  });

  test('with its eye at the camera, if there is no ground yet', () => {
    camera.position.set(200, 10, 0);
    expect(createPlayer(world, { camera }).body.feet).toEqual(near(200, 10 - EYE_HEIGHT, 0));
  });

  test('facing as the camera does in the world', () => {
    new Group().add(camera).translateX(5).rotateY(2);
    camera.rotation.x = -0.3;
    const { body } = createPlayer(world, { camera });
    expect(body.feet).toEqual(near(5, 0, 0));
    expect(body.input.yaw).toBeCloseTo(2, 9);
    expect(body.input.pitch).toBeCloseTo(-0.3, 9);
  });
});

test('two players each follow their own input, from one call a frame', () => {
  const tuning = { walkSpeed: 4, groundAcceleration: 1e6, headBobHeight: 0 };
  const other = new PerspectiveCamera();
  createPlayer(world, { camera, tuning, input: forwardInput() });
  createPlayer(world, {
    camera: other,
    tuning,
    feet: { x: 5, y: 0, z: 0 },
    input: forwardInput(Math.PI),
  });

  for (let i = 0; i < 60; i++) world.step(1 / 60);
  expect({ ...camera.position }).toMatchObject(near(0, EYE_HEIGHT, -4));
  expect({ ...other.position }).toMatchObject(near(5, EYE_HEIGHT, 4));
});

test('input is read once for each step that moves the body, and for no other', () => {
  const input = forwardInput();
  const { body } = createPlayer(world, { camera, input });
  world.step(0);
  world.step(0.1, { bodies: [] });
  expect(input.writes).toBe(0);

  world.step(0.1, { bodies: [body] });
  createStepper(world, { rate: 100 }).update(0.035);
  expect(input.writes).toBe(1 + 3);
});

test('teleport moves and turns the camera before the next step', () => {
  const player = createPlayer(world, { camera, input: forwardInput(), pitch: 1 });
  player.teleport({ x: 10, y: 2, z: 0 }, 3);
  expect({ ...camera.position }).toMatchObject(near(10, 2 + EYE_HEIGHT, 0));
  expect([camera.rotation.y, camera.rotation.x]).toEqual([3, 0]);

  expect(() => player.teleport({ x: 0, y: 0, z: 0 }, NaN)).toThrow(/yaw must be finite/);
  expect(player.body.feet.x).toBe(10);
});

test('a given body keeps its place and heading, and outlives the player', () => {
  const body = world.addBody({ feet: { x: 7, y: 0, z: 0 } });
  body.input.yaw = 1;
  const player = createPlayer(world, { camera, body });
  expect([camera.position.x, camera.rotation.y]).toEqual([7, 1]);
  player.dispose();
  expect(body.isRemoved).toBe(false);
});

test('dispose removes its own body and stops listening', () => {
  const input = forwardInput();
  const player = createPlayer(world, { camera, input });
  player.dispose();
  player.dispose();
  world.step(0.1);
  expect(player.body.isRemoved).toBe(true);
  expect(input.writes).toBe(0);
  expect(() => player.teleport({ x: 0, y: 0, z: 0 })).toThrow(/player has been disposed/);
});

test('the world steps on after the game removes the body', () => {
  const player = createPlayer(world, { camera, input: forwardInput() });
  player.body.remove();
  expect(() => world.step(0.1)).not.toThrow();
  expect(() => player.dispose()).not.toThrow();
});

test.each([
  [{ camera: null }, /camera must be a three.js camera/],
  [{ position: {} }, /createPlayer has no "position"/],
  [{ feet: { x: 0, y: NaN, z: 0 } }, /feet.y must be .* got NaN/],
  [{ tuning: { walkspeed: 1 } }, /tuning has no "walkspeed"/],
  [{ yaw: '1' }, /yaw must be a number, got "1"/],
  [{ yaw: 1e12 }, /yaw must be from/],
  [{ element: null }, /element must be an element of a page, got null/],
  [{ input: { yaw: 0, pitch: 0 } }, /input.write must be a function/],
  [{ input: forwardInput(), element: {} }, /element or input, got both/],
  [{ body: {}, tuning: {} }, /tuning or body, got both/],
  [{ effects: { headBob: false } }, /effects.headBob must be a number, got false/],
])('%j throws, and leaves no body behind', (options, message) => {
  expect(() => createPlayer(world, { camera, ...options })).toThrow(message);
  const hit = world.castRay({ origin: { x: 0, y: 5, z: 0 }, direction: { x: 0, y: -1, z: 0 } });
  expect(hit.body).toBeNull();
});

test('it starts on the ground and not on a body, whatever their layers', () => {
  world.addBody({ feet: { x: 3, y: 5, z: 0 }, layer: 1 });
  world.addBox({ position: { x: 3, y: 1, z: 0 }, size: { x: 2, y: 2, z: 2 }, layer: 2 });
  camera.position.set(3, 10, 0);
  expect(createPlayer(world, { camera }).body.feet).toEqual(near(3, 2, 0));
});

test('a body of another world is refused, and is not moved', async () => {
  const other = await createWorld();
  const body = other.addBody();
  const feet = { x: 5, y: 0, z: 0 };
  expect(() => createPlayer(world, { camera, body, feet })).toThrow(/body must be of this world/);
  expect(body.feet).toEqual(near(0, 0, 0));
  other.dispose();
});
