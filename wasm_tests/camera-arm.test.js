import { TARGETS, createShot, headOf } from './support/camera.js';
import { RATES, SKIN, distance } from './support/scene.js';
import { vec } from './support/stage.js';

const EYE = 1.65 + SKIN;
const near = (x, y, z) => ({
  x: expect.closeTo(x, 3),
  y: expect.closeTo(y, 3),
  z: expect.closeTo(z, 3),
});

/** A wall across the arm, whose near face is at `z`. */
const addWall = (world, z, options) =>
  world.addBox({ position: vec(0, 5, z + 0.5), size: vec(20, 10, 1), ...options });

test.each([
  [0, 0],
  [2, -0.7],
  [-9, 0.2],
])('rests its distance behind the eye at yaw %d and pitch %d', async (yaw, pitch) => {
  const { camera, run } = await createShot({ yaw, pitch });
  run(3);
  const level = 4.5 * Math.cos(pitch);
  expect(camera.position).toEqual(
    near(level * Math.sin(yaw), EYE - 4.5 * Math.sin(pitch), level * Math.cos(yaw)),
  );
  expect([camera.yaw, camera.pitch, camera.heading, camera.opacity]).toEqual([yaw, pitch, yaw, 1]);
});

test('trails a steady run by its speed times the follow duration', async () => {
  const tuning = { walkSpeed: 1, cameraFollowDuration: 0.1, cameraDistance: 40 };
  const { body, camera, run } = await createShot({ tuning, pitch: 0 });
  run(3, { forward: 1 });
  expect(camera.position.z - body.feet.z).toBeCloseTo(40.1, 4);
});

test.each([5, 50, 1000])('the body leads it, and stays in frame, at %i m/s', async (walkSpeed) => {
  const tuning = {
    walkSpeed,
    groundAcceleration: 1e6,
    turnSpeed: 0,
    jumpHeight: walkSpeed,
    cameraStrafeDuration: 99,
  };
  const { body, camera, run } = await createShot({ tuning });
  const shots = run(1, { right: 1 });
  expect(body.feet.x - camera.position.x).toBeGreaterThan(0.4);
  shots.push(...run(2, { jump: true }), ...run(2, { right: 0, forward: -1 }));
  // Half the frame's angle, and the 15 cm from the eye to the middle of the head.
  expect(Math.max(...shots.map(({ offCentre }) => offCentre))).toBeLessThan(0.225 + 0.15 / 3.5);
});

test.each([30, 240])('pulls in at once and eases back out, at %i Hz', async (hz) => {
  const { world, camera, run } = await createShot({ hz, pitch: 0 });
  run(2);
  const wall = addWall(world, 2);
  run(1 / hz);
  expect(camera.position.z).toBeCloseTo(2 - 0.2, 3);

  wall.remove();
  run(0.5);
  expect(camera.position.z).toBeCloseTo(4.5 - 2.7 * Math.exp(-0.5 / 0.35), 3);
});

test.each([
  [1.7, 1],
  [1.25, 0.5],
  [0.6, 0],
])('with a wall %d m behind, the figure has an opacity of %d', async (z, opacity) => {
  const { world, camera, run } = await createShot({ pitch: 0 });
  addWall(world, z);
  run(2);
  expect(camera.opacity).toBeCloseTo(opacity, 2);
});

test('the ground pulls in a camera that looks up', async () => {
  const { camera, run } = await createShot({ pitch: 5 });
  run(1);
  expect([camera.pitch, camera.position.y]).toEqual([1, expect.closeTo(0.2, 3)]);
});

test('passes bodies, one-way solids, and layers that it or its body leaves out', async () => {
  const { world, body, camera, run } = await createShot({ pitch: 0, collidesWith: ~(2 | 8) });
  body.collidesWith = ~16;
  world.addBody({ feet: vec(0, 0, 1) });
  for (const options of [{ traits: { oneWay: true } }, { layer: 8 }, { layer: 16 }])
    addWall(world, 2, options);
  run(1);
  expect(camera.position.z).toBeCloseTo(4.5, 3);
});

test('a moving wall is met where it will be drawn', async () => {
  const { world, camera, run } = await createShot({ pitch: 0 });
  addWall(world, 10).moveTo(vec(0, 5, 3.5));
  run(1 / 60);
  expect(camera.position.z).toBeCloseTo(2.8, 3);
});

test('a teleport takes it along at once, and ends a lock', async () => {
  const { body, camera, run, addTarget } = await createShot({ pitch: 0 });
  addTarget(0, -5, 1.5);
  camera.lockOn();
  run(2, { forward: 0.2 });
  const shoulder = 0.7 * 0.45;
  body.teleport(vec(100, 0, 0));
  expect([camera.position, camera.state, camera.target]).toEqual([
    near(100 + 4.5 * Math.sin(shoulder), 1.65, 4.5 * Math.cos(shoulder)),
    'idle',
    null,
  ]);
});

test('a camera changes nothing about its body', async () => {
  const feet = [];
  for (const isRemoved of [false, true]) {
    const { world, body, camera } = await createShot();
    if (isRemoved) camera.remove();
    Object.assign(body.input, { right: 1, jump: true });
    for (let i = 0; i < 90; i++) world.step(1 / 60);
    feet.push(body.feet);
  }
  expect(feet[0]).toEqual(feet[1]);
});

test('a body that is listed twice moves its camera once', async () => {
  const places = [];
  for (const count of [1, 2]) {
    const { world, body, camera } = await createShot();
    body.input.forward = 1;
    for (let i = 0; i < 30; i++) world.step(1 / 60, { bodies: Array(count).fill(body) });
    places.push(camera.position);
  }
  expect(places[0]).toEqual(places[1]);
});

test('follows one path at every rate, through every state', async () => {
  const paths = [];
  for (const hz of RATES) {
    const { world, body, camera, run } = await createShot({ hz });
    world.addVolume({ position: vec(-16, 3, -12), radius: 1, layer: TARGETS });
    const moments = [
      { forward: 1 },
      { forward: 0, right: -1 },
      ...Array(6).fill({}),
      { jump: true },
      { jump: false },
      () => camera.turn(-0.6, -0.2),
      { right: 0, crouch: true },
      { crouch: false },
      () => expect(camera.lockOn()).not.toBeNull(),
      { right: 1, strafe: true },
      { jump: true },
      {},
      () => camera.release(),
      { forward: 1, right: 0 },
      {},
    ];
    paths.push(
      moments.map((moment) => {
        if (typeof moment === 'function') moment();
        const shot = run(1 / 3, typeof moment === 'function' ? {} : moment).at(-1);
        return { ...shot, head: headOf(body) };
      }),
    );
  }
  expect(new Set(paths[0].map(({ state }) => state)).size).toBe(5);
  for (const path of paths) {
    expect(path.map(({ state }) => state)).toEqual(paths[0].map(({ state }) => state));
    expect(Math.max(...path.map((shot, i) => distance(shot, paths[0][i])))).toBeLessThan(0.01);
  }
});
