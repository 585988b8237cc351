import { presets } from '../web/core/index.js';
import { WALL, expectSameAtAllRates, press, sceneWith, statesOf } from './support/platformer.js';
import { eventsOf, highest } from './support/scene.js';
import { block, degrees, flight, sheet } from './support/shapes.js';
import { GRAVITY, REACH, WALK, createStage, expectNear, vec } from './support/stage.js';

const SLIDE = { wallSlideSpeed: 2, wallSlideBraking: 50 };
const WALL_JUMP = { wallJumpHeight: 1.5, wallJumpSpeed: 6, wallControlDuration: 0.4 };
const atWall = (move, options) => sceneWith(move, { shapes: [WALL], feet: { y: 30 }, ...options });

describe('a wall slide', () => {
  test.each([0, 0.7, 4])(
    'falls freely to its speed and keeps it, at heading %f',
    async (heading) => {
      const { run } = await atWall(SLIDE, { heading, feet: { y: 3 } });
      const steps = run(2, { forward: 1 });
      expectNear(steps[119].y, 3 - 2 * (1 - 2 / GRAVITY / 2));
      expect(statesOf(steps)).toEqual(['wallSlide', 'walk']);
    },
  );

  test('brakes a faster fall', async () => {
    const { run } = await atWall(SLIDE);
    const { y } = run(0.6).at(-1);
    expectNear(y - run(1, { forward: 1 }).at(-1).y, 2 + (0.6 * GRAVITY - 2) ** 2 / (2 * 50));
  });

  test.each([
    [59, 0, 'wallSlide'],
    [61, 0, 'fall'],
    [0, 0.019, 'wallSlide'],
    [0, 0.022, 'fall'],
  ])('with input %i° off the wall, %f m from it, is a %s', async (angle, z, state) => {
    const tuning = { airAcceleration: 0 };
    const { run } = await atWall(SLIDE, { feet: { y: 30, z }, tuning });
    expect(statesOf(run(0.5, { forward: 1, yaw: degrees(angle) }))).toEqual([state]);
  });

  test('takes nothing from a jump up the wall', async () => {
    const { run } = await atWall(SLIDE, { feet: {}, tuning: { jumpHeight: 2 } });
    const steps = run(2, { forward: 1, jump: true });
    expectNear(highest(steps), 2 + 0.002);
    expect(statesOf(steps)).toEqual(['jump', 'wallSlide', 'walk']);
  });

  test.each([-8, 8, 20])('holds on to a wall that leans back by %i°', async (angle) => {
    const lean = Math.tan(degrees(angle));
    const shapes = [
      sheet([
        [1 - 30 * lean, 0],
        [1 + 10 * lean, 40],
      ]),
    ];
    const { run } = await atWall(presets.sideScroller, { shapes, tuning: { planeLock: false } });
    const steps = run(2, { forward: 1 });
    expect(statesOf(steps)).toEqual(['fall', 'wallSlide']);
    expectNear(steps.at(-1).velocity.y, -presets.sideScroller.wallSlideSpeed);
  });

  test('goes on down a wall that draws back', async () => {
    const { addBody, addMover, run } = await createStage();
    addMover('box', vec(10, 80, 1), (time) => [vec(0, 0, -1.5 - 2 * time)]);
    addBody(vec(), { ...SLIDE, airAcceleration: 65 });
    expect(statesOf(run(2, { forward: 1 }))).toEqual(['fall', 'wallSlide']);
  });

  test('ends where the wall does, or when input lets go', async () => {
    const { run } = await atWall(SLIDE, { shapes: [block(REACH, 5, 30, 60)] });
    const steps = [...run(0.2, { forward: 1 }), ...run(0.1, { forward: 0 })];
    steps.push(...run(1.2, { forward: 1 }));
    expect(statesOf(steps)).toEqual(['wallSlide', 'fall', 'wallSlide', 'fall']);
  });
});

describe('a wall jump', () => {
  test.each([0, 2.5])('has its height and speed, at heading %f', async (heading) => {
    const scene = await atWall(WALL_JUMP, { heading, tuning: { airBraking: 0 } });
    const { y } = scene.run(0.3, { right: 1 }).at(-1);
    const steps = scene.run(0.6, { right: 0, jump: true });
    expectNear(highest(steps) - y, 1.5);
    expectNear(steps.at(-1).z, 6 * 0.6);
    expectNear(steps.at(-1).x, WALK * 0.9);
    expect(statesOf(steps)).toEqual(['wallJump', 'fall']);
    expect(eventsOf(steps, 'jump')).toHaveLength(1);
  });

  test('gives steering back in eight even stages', async () => {
    const { run } = await atWall(WALL_JUMP, { tuning: { airAcceleration: 8 } });
    let speed = 6;
    for (const stage of [0, 1, 2, 3, 4, 5, 6, 7, 8, 8]) {
      speed -= stage * 0.05;
      expectNear(run(0.05, { forward: 1, jump: true }).at(-1).velocity.z, speed);
    }
  });

  test.each([
    [0.1, 'wallJump'],
    [0.1 + 1 / 120, 'fall'],
  ])('%f s after backing off the wall is a %s', async (delay, state) => {
    // The wall is in reach for the first 5 ms, but a body that backs off this fast has left it.
    const { run } = await atWall(WALL_JUMP, { tuning: { coyoteDuration: 0.104 } });
    run(delay, { forward: -1 });
    expect(run(0.05, { jump: true }).at(-1).state).toBe(state);
  });

  test.each([
    [0.11, 1],
    [0.13, 0],
  ])('pressed %f s before the wall gives %i jumps', async (early, count) => {
    const { run } = await atWall(WALL_JUMP, { feet: { y: 30, z: 0.02 + WALK * early } });
    expect(eventsOf(run(0.3, { forward: 1, jump: true }), 'jump')).toHaveLength(count);
  });

  test('is a plain jump from the foot of the wall', async () => {
    const { run } = await atWall(WALL_JUMP, { feet: {} });
    expect(statesOf(run(0.1, { forward: 1, jump: true }))).toEqual(['jump']);
  });

  test.each([0.12, 0.18, 0.28])('never throws a body back down stairs of %f m', async (rise) => {
    const shapes = [sheet(flight(1, 0, rise, 0.4, 150))];
    const scene = await atWall({ ...WALL_JUMP, ...SLIDE }, { shapes, feet: {}, hz: 60 });
    const steps = Array.from({ length: 80 }, () => press(scene, 'jump', 0.1, { forward: 1 }));
    expect(statesOf(steps.flat()).filter((state) => state.startsWith('wall'))).toEqual([]);
  });

  test('is not off another body', async () => {
    const { run, world } = await atWall({ ...WALL_JUMP, ...SLIDE }, { shapes: [] });
    world.addBody({ feet: vec(0, 29, -0.61), tuning: { gravity: 0, height: 4 } });
    expect(statesOf(run(0.2, { forward: 1, jump: true }))).toEqual(['fall']);
  });

  test('leaves a wall that is pushing the body, at its speed from that wall', async () => {
    const { addBody, addMover, run } = await createStage();
    addMover('box', vec(10, 80, 1), (time) => [vec(0, 0, 3 * time - 1)]);
    addBody(vec(), { ...WALL_JUMP, ...SLIDE, airBraking: 0 });
    expectNear(run(0.5, { forward: 1 }).at(-1).velocity.y, -2);
    expectNear(run(0.2, { forward: 0, jump: true }).at(-1).velocity.z, 3 + 6);
  });

  test('is forgotten by a teleport, wall and lost steering alike', async () => {
    const scene = await atWall(WALL_JUMP);
    scene.run(0.1);
    scene.body.teleport(vec(0, 30, 5));
    expect(statesOf(scene.run(0.2, { jump: true }))).toEqual(['fall']);
    scene.body.teleport(vec(0, 30, 0));
    expect(press(scene, 'jump', 0.05).at(-1).state).toBe('wallJump');
    scene.body.teleport(vec(0, 30, 5));
    expectNear(scene.run(0.1, { forward: 1 }).at(-1).z, 5 - WALK * 0.1);
  });
});

test.each([
  ['sideScroller', { planeLock: false }, 0],
  ['firstPerson', { ...SLIDE, ...WALL_JUMP }, 0.3],
])('a climb up a shaft is the same at any step rate, in %s', async (name, tuning, right) => {
  const shapes = [WALL, block(-5, -2.5, 0, 60)];
  const steps = await expectSameAtAllRates(
    (hz) => atWall(presets[name], { shapes, tuning, hz, heading: 0.4, feet: { y: 30, z: 0.7 } }),
    [1, -1, 1, -1].flatMap((forward) => [
      [2, { forward, right, jump: true }],
      [3, { jump: false }],
    ]),
  );
  expect(statesOf(steps).filter((state) => state === 'wallJump').length).toBeGreaterThan(2);
  expect(statesOf(steps)).toContain('wallSlide');
});

test.each([0.3, 1])(
  'a slide off the foot of a wall is the same at any step rate, at input %f',
  (forward) =>
    expectSameAtAllRates(
      (hz) =>
        atWall(presets.sideScroller, {
          shapes: [block(REACH, 30, 30, 60)],
          tuning: { planeLock: false },
          hz,
        }),
      [[7, { forward }]],
    ),
);
