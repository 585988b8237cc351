import { presets } from '../web/core/index.js';
import { WALL, expectSameAtAllRates, press, sceneWith, statesOf } from './support/platformer.js';
import { eventsOf, highest } from './support/scene.js';
import { block } from './support/shapes.js';
import { GRAVITY, JUMP, WALK, expectNear } from './support/stage.js';

const AIR_JUMP = { airJumpCount: 1, airJumpHeight: 1.5 };
const HIGH = { feet: { y: 30 } };
const jumps = (steps) => eventsOf(steps, 'jump').length;

describe('an air jump', () => {
  test.each([
    [0.1, {}],
    [0.6, {}],
    [0.4, { gravity: 35, apexGravityScale: 0.5, apexSpeed: 3, radius: 0.45 }],
  ])('%f s into a jump rises by its height, with %j', async (delay, tuning) => {
    const scene = await sceneWith(AIR_JUMP, { tuning });
    scene.run(delay, { jump: true });
    const steps = press(scene, 'jump', 2);
    expectNear(highest(steps) - steps[0].y, 1.5);
    expect(statesOf(steps.slice(1))).toEqual(['airJump', 'fall', 'idle']);
    expect(jumps(steps)).toBe(1);
  });

  test.each([0, 1, 3])('works %i times between landings', async (airJumpCount) => {
    const scene = await sceneWith({ airJumpCount });
    for (let flight = 0; flight < 2; flight++) {
      const steps = Array.from({ length: 5 }, () => press(scene, 'jump', 0.05)).flat();
      expect(jumps(steps)).toBe(1 + airJumpCount);
      scene.runUntil(({ isGrounded }) => isGrounded);
    }
  });

  test('is cut by letting go', async () => {
    const { run } = await sceneWith(AIR_JUMP, { ...HIGH, tuning: { jumpReleaseScale: 0.5 } });
    const held = run(0.1, { jump: true }).at(-1);
    expectNear(highest(run(1, { jump: false })) - held.y, (30 + 1.5 - held.y) / 4);
  });

  test('is not spent on a late jump off a ledge', async () => {
    const scene = await sceneWith(AIR_JUMP, { shapes: [block(-2, 1, 0, 5)], feet: { y: 5 } });
    scene.runUntil(({ isGrounded }) => !isGrounded, { forward: 1 });
    const steps = [...press(scene, 'jump', 0.1), ...press(scene, 'jump', 0.1)];
    expect(statesOf(steps)).toEqual(['jump', 'airJump']);
  });

  test('comes after a wall jump, which gives it back', async () => {
    const tuning = { wallJumpHeight: 1, wallControlDuration: 2 };
    const scene = await sceneWith(AIR_JUMP, { shapes: [WALL], feet: { y: 30, z: 0.5 }, tuning });
    const steps = [0.2, 0.2, 0.1].flatMap((time) => press(scene, 'jump', time, { forward: 1 }));
    expect(statesOf(steps)).toEqual(['fall', 'airJump', 'wallJump', 'airJump']);
  });

  test('is given back by a teleport', async () => {
    const scene = await sceneWith(AIR_JUMP, HIGH);
    scene.run(0.1, { jump: true });
    scene.body.teleport({ x: 0, y: 30, z: 0 });
    expect(scene.step().state).toBe('fall');
    expect(jumps(press(scene, 'jump', 0.1))).toBe(1);
  });

  test('is the same at any step rate, under a ceiling too', async () => {
    const tuning = { ...presets.firstPerson, airJumpCount: 2 };
    const shapes = [block(3, 9, 4.2, 5)];
    const steps = await expectSameAtAllRates(
      (hz) => sceneWith(tuning, { shapes, hz, heading: 1 }),
      [1, 2, 3].flatMap((turn) => [
        [2, { jump: true, forward: 1, right: (turn - 2) / 2 }],
        [turn, { jump: false }],
      ]),
    );
    expect(statesOf(steps).filter((state) => state === 'airJump')).toHaveLength(2);
  });
});

describe('the top of a jump', () => {
  const APEX = { apexSpeed: 2, apexSpeedScale: 1.5 };
  const apexTime = (2 * APEX.apexSpeed) / GRAVITY;
  const flightTime = 2 * Math.sqrt((2 * JUMP) / GRAVITY);

  test.each([0, 2.2])('adds speed for just that long, at heading %f', async (heading) => {
    const { run } = await sceneWith(APEX, { heading });
    const steps = run(1, { forward: 1, jump: true });
    expectNear(-steps.at(-1).z, WALK * (1 + 0.5 * apexTime));
    for (const { time, velocity } of steps) {
      const isAtTop = Math.abs(time - flightTime / 2) < apexTime / 2;
      expectNear(-velocity.z, isAtTop ? 1.5 * WALK : WALK);
    }
  });

  test('adds control', async () => {
    const { run, step } = await sceneWith({
      apexSpeed: 2,
      apexControlScale: 3,
      airAcceleration: 2,
    });
    step();
    const { velocity } = run(0.6, { forward: 1, jump: true }).at(-1);
    expectNear(-velocity.z, 2 * (0.6 + 2 * apexTime));
  });

  test('is no part of a fall, and a teleport drops it', async () => {
    const { run, body } = await sceneWith(APEX);
    run(flightTime / 2, { forward: 1, jump: true });
    body.teleport({ x: 0, y: 30, z: 0 });
    expectNear(-run(0.5).at(-1).z, WALK / 2);
  });

  test('does not build up from hop to hop', async () => {
    const scene = await sceneWith(APEX, { tuning: { airAcceleration: 8, jumpBufferDuration: 1 } });
    const steps = Array.from({ length: 10 }, () => press(scene, 'jump', 0.5, { forward: 1 }));
    expect(Math.max(...steps.flat().map(({ speed }) => speed))).toBeLessThan(1.5 * WALK + 1e-6);
  });

  test('is the same at any step rate', () =>
    expectSameAtAllRates(
      (hz) => sceneWith(presets.sideScroller, { hz, tuning: { planeLock: false } }),
      [
        [2, { forward: 1, jump: true }],
        [3, { right: 1 }],
        [1, { jump: false, forward: -1 }],
        [1, { jump: true }],
        [3, { jump: false, right: 0 }],
      ],
    ));
});
