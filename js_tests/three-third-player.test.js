// The controls of a third-person player.

import { presets } from 'surefoot';
import { createPlayer, createThirdPersonView } from 'surefoot/three';
import { openYard } from './fixtures/third-person-yard.js';

const { cameraDistance, height, radius, walkSpeed } = presets.thirdPerson;
const REST_PITCH = -0.3;

const lookOf = ({ rotation }) => [rotation.y, rotation.x];
const near = (...values) => values.map((value) => expect.closeTo(value, 5));

test('it starts above and behind the body, with the preset of its name', async () => {
  const { camera, body, player } = await openYard({ yaw: Math.PI / 2, tuning: { jumpHeight: 3 } });
  expect(body.tuning).toEqual({ ...presets.thirdPerson, jumpHeight: 3 });
  expect([body.facing, player.viewName, player.opacity]).toEqual([Math.PI / 2, 'thirdPerson', 1]);
  expect(lookOf(camera)).toEqual(near(Math.PI / 2, REST_PITCH));
  expect(camera.position.x).toBeCloseTo(cameraDistance * Math.cos(REST_PITCH), 5);
  expect(camera.position.y).toBeGreaterThan(
    height - radius + cameraDistance * Math.sin(0.3) - 0.01,
  );
});

describe('setView', () => {
  test('keeps the look, the run and the effects, however often it is called', async () => {
    const { camera, input, held, body, player, play } = await openYard({ yaw: 1, pitch: -0.5 });
    player.view.setEffects({ fovKick: 2 });
    held.forward = 1;
    play(1);
    for (const view of ['firstPerson', 'thirdPerson', 'thirdPerson', 'firstPerson']) {
      player.setView(view);
      expect(lookOf(camera)).toEqual(near(1, -0.5));
      const distance = camera.position.distanceTo(body.eye);
      expect(distance > 4).toBe(view === 'thirdPerson');
      play(0.1);
      expect([input.yaw, input.pitch]).toEqual(near(1, -0.5));
      expect([body.velocity.x, body.velocity.z]).toEqual(
        near(-walkSpeed * Math.sin(1), -walkSpeed * Math.cos(1)),
      );
    }
    expect([player.view.effects.fovKick, player.opacity]).toEqual([2, 0]);
  });

  test('leaves the last word on input to a listener that came after the player', async () => {
    const { world, body, player, play } = await openYard({ view: 'firstPerson' });
    world.listen({ beforeStep: () => (body.input.pitch = 0.5) });
    player.setView('thirdPerson');
    play(0.1);
    expect(body.input.pitch).toBe(0.5);
  });

  test('works from inside a step', async () => {
    const { world, camera, body, player, play } = await openYard({ rate: 30 });
    const other = () => (player.viewName === 'firstPerson' ? 'thirdPerson' : 'firstPerson');
    const toggle = () => player.setView(other());
    world.listen({ beforeStep: toggle, afterStep: toggle });
    play(0.5);
    expect(camera.position.distanceTo(body.eye)).toBeGreaterThan(4);
    expect(lookOf(camera)).toEqual(near(0, REST_PITCH));
  });

  test('in first person, a tuning with turning still sidesteps', async () => {
    const { held, body, player, play } = await openYard();
    player.setView('firstPerson');
    held.right = 1;
    play(1);
    expect([body.facing, body.velocity.x, body.feet.z]).toEqual(near(0, walkSpeed, 0));
  });

  test.each([
    [{ walkSpeed: 3 }, -Math.PI / 2],
    [{ walkSpeed: 3, turnSpeed: 0 }, 0],
  ])('from first person with %j, a run to the right faces %d', async (tuning, facing) => {
    const { held, body, player, play } = await openYard({ view: 'firstPerson', tuning });
    play(0.1);
    player.setView('thirdPerson');
    held.right = 1;
    play(0.5);
    expect([body.facing, body.velocity.x]).toEqual(near(facing, 3));
  });

  test('a failure changes nothing', async () => {
    const { world, body, player, play } = await openYard({ view: 'firstPerson' });
    expect(() => player.setView('third')).toThrow(/"firstPerson" or "thirdPerson", got "third"/);
    world.addCamera({ body });
    expect(() => player.setView('thirdPerson')).toThrow(/already has a camera/);
    play(0.1);
    expect(player.viewName).toBe('firstPerson');
  });
});

test('with no lock, the game may make the body strafe', async () => {
  const { held, body, play } = await openYard();
  body.input.strafe = true;
  held.right = 1;
  play(0.5);
  expect([body.facing, body.velocity.x]).toEqual(near(0, walkSpeed));
});

test('a given body keeps its tuning, and is not left strafing', async () => {
  const { world, camera, play } = await openYard();
  const body = world.addBody({ feet: { x: 9, y: 0, z: 0 } });
  const player = createPlayer(world, { camera, body });
  player.setView('thirdPerson');
  player.setView('firstPerson');
  play(0.1);
  player.dispose();
  expect([body.tuning, body.input.strafe]).toEqual([presets.firstPerson, false]);
});

describe.each([null, 25])('at a step rate of %s', (rate) => {
  test('the camera turns by just what the hand did, and then counts as let go', async () => {
    const { camera, input, player, play } = await openYard({ rate });
    play(1, (dt) => Object.assign(input, { yaw: input.yaw + 8 * dt, pitch: input.pitch - dt / 2 }));
    expect(player.view.follow.state).toBe('manual');
    play(presets.thirdPerson.cameraManualDuration + 0.2);
    expect(lookOf(camera)).toEqual(near(8, REST_PITCH - 0.5));
    expect([input.yaw, player.view.follow.state]).toEqual([expect.closeTo(8, 5), 'idle']);
  });

  test('a pan is not taken for the hand, and the hand stops it', async () => {
    const { input, held, player, play } = await openYard({ rate });
    const { follow } = player.view;
    held.right = 1;
    const states = new Set();
    play(3, () => states.add(follow.state));
    expect([...states]).toEqual(['idle', 'strafing', 'automatic']);
    expect(input.yaw).toBeLessThan(-1);
    expect(input.yaw).toBe(follow.heading);

    play(0.1, (dt) => (input.yaw += dt));
    const { yaw } = follow;
    play(1, (dt) => (input.yaw += dt));
    expect(follow.yaw - yaw).toBeCloseTo(1, 5);
  });

  test('teleport cuts to behind the body, even on the same spot and locked on', async () => {
    const { camera, body, player, addTarget, play } = await openYard({ rate, pitch: -1 });
    addTarget(3, -6);
    player.toggleLock();
    play(0.1);
    player.teleport(body.feet, Math.PI);
    for (const seconds of [0, 0.5]) {
      play(seconds);
      expect([...lookOf(camera), body.facing]).toEqual(near(Math.PI, REST_PITCH, Math.PI));
      expect(camera.position.z).toBeCloseTo(-cameraDistance * Math.cos(REST_PITCH), 5);
    }
    expect([player.target, player.targetPoint]).toEqual([null, null]);
  });
});

test('pushing past the pitch limit stores up nothing', async () => {
  const { camera, input, play } = await openYard();
  play(1, () => (input.pitch -= 0.1));
  input.pitch += 0.1;
  play(0.1);
  expect(camera.rotation.x).toBeCloseTo(-1.35 + 0.1, 5);
});

test('a turntable turns the body, and leaves the camera alone', async () => {
  const { floor, camera, body, player, play } = await openYard();
  play(0.1);
  let angle = 0;
  play(1, (dt) => {
    angle += dt;
    floor.moveTo(
      { x: 0, y: -0.5, z: 0 },
      { x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) },
    );
  });
  expect(body.facing).toBeCloseTo(1, 2);
  expect([camera.rotation.y, player.view.follow.state]).toEqual([0, 'idle']);
});

test.each([
  ['thirdPerson', false],
  ['firstPerson', true],
])('swimming forward while looking down in %s dives: %s', async (view, dives) => {
  const feet = { x: 0, y: 19, z: 0 };
  const { world, held, body, play } = await openYard({ view, feet, pitch: -1 });
  world.addVolume({
    position: { x: 0, y: 10, z: 0 },
    size: { x: 99, y: 20, z: 99 },
    traits: { water: true },
  });
  held.forward = 1;
  play(3);
  expect([body.state, body.feet.y < 18]).toEqual(['swim', dives]);
});

describe('lock-on', () => {
  test('faces the target while circling it, until it is toggled off', async () => {
    const { held, input, body, player, addTarget, play } = await openYard();
    const target = addTarget(0, -8);
    player.toggleLock();
    held.right = 1;
    play(1);
    const bearing = Math.atan2(body.feet.x, body.feet.z + 8);
    expect(player.target).toBe(target);
    expect(player.targetPoint).toEqual({ x: 0, y: 0.5, z: -8 });
    expect(input.yaw).toBeCloseTo(bearing, 5);
    expect(body.facing).toBeCloseTo(bearing, 1);

    player.toggleLock();
    play(0.5);
    expect([player.target, body.input.strafe]).toEqual([null, false]);
  });

  describe.each([30, 240])('at %i Hz', (hz) => {
    /** Turns are `[seconds, yaw rate, pitch rate]`. Gives the x of the target that it ends on. */
    async function targetAfter(...turns) {
      const { input, player, addTarget, play } = await openYard();
      for (const x of [-6, -3, 0, 3, 6]) addTarget(x, -10);
      player.toggleLock();
      for (const [seconds, yaw, pitch = 0] of turns) {
        play(seconds, (dt) => ((input.yaw += yaw * dt), (input.pitch += pitch * dt)), hz);
      }
      return player.targetPoint.x;
    }

    test.each([
      ['a flick left takes the next on the left', -3, [[0.1, 3.5]]],
      ['a stick held right goes only one along', 3, [[2, -3.5]]],
      [
        'two hard flicks go two along',
        6,
        [
          [0.1, -20],
          [0.2, 0],
          [0.1, -20],
        ],
      ],
      [
        'a flick and one straight back return',
        0,
        [
          [0.1, 3.5],
          [0.1, -3.5],
        ],
      ],
      ['a drift changes nothing', 0, [[3, 0.6]]],
      ['a crooked tilt changes nothing', 0, [[0.2, 2, -3]]],
    ])('%s', async (_, x, turns) => expect(await targetAfter(...turns)).toBe(x));
  });

  test('with no target, it swings the short way to behind the body', async () => {
    const { camera, held, player, play } = await openYard({ yaw: 20, pitch: -1 });
    held.right = 1;
    play(0.5);
    held.right = 0;
    player.toggleLock();
    play(1 / 60);
    expect(camera.rotation.y).toBeGreaterThan(19.7);
    play(1.5);
    expect(lookOf(camera)).toEqual(near(20 - Math.PI / 2, REST_PITCH));
  });

  test('the hand takes the camera back from that swing', async () => {
    const { camera, input, player, play } = await openYard();
    play(0.5, (dt) => (input.yaw += 4 * dt));
    player.toggleLock();
    input.yaw += 0.1;
    play(1);
    expect(camera.rotation.y).toBeCloseTo(2.1, 5);
  });
});

test('a view with no look of its own takes turns from the input of its body', async () => {
  const { world, camera, player } = await openYard();
  player.dispose();
  const body = world.addBody();
  const view = createThirdPersonView(world, { body, camera });
  Object.assign(body.input, { yaw: 2, pitch: -0.5 });
  for (let i = 0; i < 3; i++) world.step(0.1);
  expect(lookOf(camera)).toEqual(near(2, -0.5));

  view.dispose();
  view.dispose();
  expect(view.follow.isRemoved).toBe(true);
  expect(() => view.redraw()).toThrow(/view has been disposed/);
});

test('the world steps on after the game removes the body', async () => {
  const { body, player, addTarget, play } = await openYard({ rate: 30 });
  addTarget(0, -5);
  player.toggleLock();
  play(0.1);
  body.remove();
  play(0.1);
  expect([player.target, player.targetPoint]).toEqual([null, null]);
  expect(() => player.dispose()).not.toThrow();
});

test.each([
  [{ view: 'third' }, /view must be "firstPerson" or "thirdPerson"/],
  [{ targets: 0.5 }, /targets must be/],
  [{ cameraCollidesWith: 'all' }, /cameraCollidesWith must be/],
])('%j throws, even in first person', async (options, message) => {
  const { world, camera } = await openYard();
  expect(() => createPlayer(world, { camera, ...options })).toThrow(message);
});
