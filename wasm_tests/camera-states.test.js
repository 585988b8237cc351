import { TARGETS, createShot, headOf, offCentre } from './support/camera.js';
import { vec } from './support/stage.js';

const FRAME = 0.45;

/** Each leaves the camera in the state of its name, with a target ahead. */
const ENTER = {
  idle() {},
  manual: ({ camera }) => camera.turn(0.01, 0),
  strafing: ({ run }) => run(0.1, { right: 1 }),
  automatic: ({ run }) => run(0.7, { right: 1 }),
  targeting: ({ camera }) => camera.lockOn(),
};

async function shotIn(state, options) {
  const shot = await createShot(options);
  const target = shot.addTarget(2, -10);
  ENTER[state](shot);
  expect(shot.camera.state).toBe(state);
  return { ...shot, target };
}

describe.each(Object.keys(ENTER))('from %s', (state) => {
  test('the hand makes it manual, unless it is targeting', async () => {
    const { camera } = await shotIn(state);
    camera.turn(0, 0);
    expect(camera.state).toBe(state);
    camera.turn(0, 0.01);
    expect(camera.state).toBe(state === 'targeting' ? state : 'manual');
  });

  test('a lock makes it targeting', async () => {
    const { camera, target } = await shotIn(state);
    expect(camera.lockOn()).toBe(target);
    expect(camera.state).toBe('targeting');
  });

  test('a release ends only a lock', async () => {
    const { camera } = await shotIn(state);
    camera.release();
    expect([camera.state, camera.target]).toEqual([
      state === 'targeting' ? 'automatic' : state,
      null,
    ]);
  });
});

test.each([30, 240])(
  'left alone in a sideways run, it waits, strafes and pans, at %i Hz',
  async (hz) => {
    const { camera, run } = await shotIn('manual', { hz });
    const shots = run(3, { right: 1 });
    const timeOf = (wanted) => (shots.findIndex(({ state }) => state === wanted) + 1) / hz;
    expect(timeOf('strafing')).toBeCloseTo(0.4, 6);
    expect(timeOf('automatic')).toBeCloseTo(0.4 + 0.6, 6);
    expect(shots[hz - 1].yaw).toBeCloseTo(0.01, 9);

    // The angle to the run decays for 2 s, less what the pan's start of 0.3 s loses.
    const panned = 2 - 0.3 * (1 - Math.exp(-2 / 0.3));
    expect(camera.yaw + Math.PI / 2).toBeCloseTo((0.01 + Math.PI / 2) * Math.exp(-panned / 1.6), 6);
  },
);

test('it is idle again once it is behind the run', async () => {
  const { camera, run } = await shotIn('automatic');
  run(6);
  expect([camera.state, camera.yaw]).toEqual(['idle', expect.closeTo(0.2 - Math.PI / 2, 6)]);
});

test.each([
  ['strafing', { right: 0 }, 'idle'],
  ['strafing', { right: 0, forward: 1 }, 'idle'],
  ['automatic', { right: 0, forward: 1 }, 'idle'],
  ['automatic', { right: 0 }, 'automatic'],
  ['automatic', { right: 0, forward: -1 }, 'automatic'],
  ['idle', { forward: -1 }, 'idle'],
  ['idle', { right: 1, speedScale: 0 }, 'idle'],
  ['manual', {}, 'idle'],
])('%s with the input %j ends %s, and does not pan', async (from, input, to) => {
  const { camera, run } = await shotIn(from);
  const { heading } = camera;
  run(2, input);
  expect([camera.state, camera.yaw]).toEqual([to, heading]);
});

describe('lock-on', () => {
  test('takes the target that is most ahead and nearest', async () => {
    const { camera, addTarget } = await createShot();
    addTarget(5, -3);
    addTarget(1, -15);
    const best = addTarget(-1, -6);
    expect([camera.lockOn(), camera.targetPoint]).toEqual([best, vec(-1, 1, -6)]);
  });

  test('finds none that is behind, too far, hidden, on another layer, or itself', async () => {
    const { world, body, camera, addTarget } = await createShot();
    body.layer = TARGETS;
    addTarget(0, 3);
    addTarget(-3, -16);
    addTarget(0, -8);
    world.addBox({ position: vec(0, 1, -4), size: vec(1, 3, 0.1) });
    expect([camera.lockOn(), camera.state, camera.targetPoint]).toEqual([null, 'idle', null]);
  });

  test('takes a body, at its middle, and a volume', async () => {
    const { world, camera, run } = await createShot();
    const other = world.addBody({ feet: vec(0, 0, -5), layer: TARGETS });
    const volume = world.addVolume({ position: vec(3, 1, -5), radius: 1, layer: TARGETS });
    expect([camera.lockOn(), camera.targetPoint]).toEqual([other, vec(0, 0.9, -5)]);
    run(1);
    expect(camera.lockOn('right')).toBe(volume);
  });

  test('switches to the next on a side, and stays where there is none', async () => {
    const { camera, addTarget } = await createShot();
    const row = [-6, -3, 0, 3].map((x) => addTarget(x, -8));
    camera.lockOn();
    const sides = ['left', 'left', 'left', 'right', 'right', 'right', 'right'];
    expect(sides.map((side) => row.indexOf(camera.lockOn(side)))).toEqual([1, 0, 0, 1, 2, 3, 3]);
  });

  test('neither locking, switching nor letting go makes the view jump', async () => {
    const { camera, run, addTarget } = await createShot({ hz: 240 });
    addTarget(4, -3, 4);
    addTarget(-5, -3);
    const shots = run(0.1);
    for (const act of [
      () => camera.lockOn(),
      () => camera.lockOn('left'),
      () => camera.release(),
    ]) {
      act();
      shots.push(...run(1));
    }
    // The widest swing is 2 rad, and eases with a time constant of 0.15 s.
    const jumps = shots
      .slice(1)
      .map(({ yaw, pitch }, i) => Math.hypot(yaw - shots[i].yaw, pitch - shots[i].pitch));
    expect(Math.max(...jumps)).toBeLessThan((1.5 * 2) / 0.15 / 240);
  });

  test('heads at the target, so that a strafing body circles it, with both in frame', async () => {
    const { body, camera, run, target } = await shotIn('targeting');
    run(1);
    for (let i = 0; i < 900; i++) {
      run(1 / 60, { yaw: camera.heading, right: 1, strafe: true, jump: i % 60 < 30 });
      expect(offCentre(camera, camera.targetPoint)).toBeLessThan(FRAME);
      expect(offCentre(camera, headOf(body))).toBeLessThan(FRAME);
    }
    const { x, z } = body.feet;
    expect(camera.target).toBe(target);
    expect(camera.heading).toBeGreaterThan(2 * Math.PI);
    expect(Math.sin(camera.heading - Math.atan2(x - 2, z + 10))).toBeCloseTo(0, 6);
    expect(Math.abs(body.facing - camera.heading)).toBeLessThan(0.05);
  });

  test.each([1.5, 3, 10])('the body does not hide a target %d m ahead', async (range) => {
    const { body, camera, run, addTarget } = await createShot();
    addTarget(0, -range, 0.5);
    camera.lockOn();
    run(2);
    const { x, z } = camera.position;
    const gapToAxis = Math.abs(x * range) / Math.hypot(x, z + range);
    expect(gapToAxis).toBeGreaterThan(body.tuning.radius);
  });

  test('the hand still tilts it, as far as keeps both in frame, and does not swing it', async () => {
    const { body, camera, run } = await shotIn('targeting', { pitch: 0 });
    const level = run(2).at(-1);
    camera.turn(1, -0.3);
    expect(run(1).at(-1).y - level.y).toBeCloseTo(4.5 * Math.sin(0.3), 3);
    expect(camera.position.x / camera.position.z).toBeCloseTo(level.x / level.z, 3);
    camera.turn(0, -9);
    run(1 / 60);
    expect(offCentre(camera, camera.targetPoint)).toBeLessThan(FRAME);
    expect(offCentre(camera, headOf(body))).toBeLessThan(FRAME);
  });

  test.each([
    ['is 19.9 m away', (target) => target.teleport(vec(0, 1.5, -19.9)), 'targeting'],
    ['is 20.1 m away', (target) => target.teleport(vec(0, 1.5, -20.1)), 'automatic'],
    ['is removed', (target) => target.remove(), 'automatic'],
    ['leaves the layer', (target) => (target.layer = 1), 'automatic'],
  ])('when the target %s', async (_, change, state) => {
    const { camera, run, target } = await shotIn('targeting');
    change(target);
    run(1 / 60);
    expect([camera.state, camera.target]).toEqual([state, state === 'targeting' ? target : null]);
  });
});

test('bad calls name their cause, and change nothing', async () => {
  const { world, body, camera } = await createShot();
  const other = world.addBody();
  const refusals = [
    [() => world.addCamera({}), /^body must be a body of this world, got undefined/],
    [() => world.addCamera({ body }), /^body already has a camera/],
    [() => world.addCamera({ body: other, pitch: NaN }), /^pitch must be .* got NaN/],
    [() => world.addCamera({ body: other, target: 4 }), /^addCamera has no "target"/],
    [() => camera.turn(1), /^pitch must be a number, got undefined/],
    [() => camera.lockOn('up'), /^side must be "left" or "right", got "up"/],
  ];
  for (const [call, message] of refusals) expect(call).toThrow(message);
  expect([camera.state, camera.heading]).toEqual(['idle', 0]);

  const second = world.addCamera({ body: other });
  other.remove();
  camera.remove();
  for (const removed of [camera, second])
    expect(() => removed.position).toThrow('this camera has been removed');
  expect(world.addCamera({ body }).isRemoved).toBe(false);
});

test('it does not pan a body that is locked to a plane off its course', async () => {
  const { camera, body, run } = await createShot();
  body.tune({ planeLock: true });
  run(5, { right: 1 });
  expect([camera.state, camera.yaw]).toEqual(['idle', 0]);
  expect(body.velocity.x).toBeCloseTo(body.tuning.walkSpeed, 6);
});
