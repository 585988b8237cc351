import { BODIES, fallTime, isDown, stateAfter } from './support/acrobat.js';
import { sceneWith, statesOf } from './support/platformer.js';
import { SKIN, eventsOf, highest } from './support/scene.js';
import { block } from './support/shapes.js';
import { WALK, expectNear } from './support/stage.js';

const FLIP_TIME = 2 * fallTime(2.5);

describe('a backflip', () => {
  const BACKFLIP = { backflipHeight: 2.5, backflipSpeed: 1.5, jumpReleaseScale: 0 };

  test.each(BODIES)('goes its height and back, on a tap: %j', async ({ heading, size }) => {
    const { run } = await sceneWith(BACKFLIP, { heading, tuning: size });
    run(0.1, { crouch: true });
    const steps = [...run(0.05, { jump: true }), ...run(FLIP_TIME, { jump: false })];
    expectNear(highest(steps), 2.5 + SKIN);
    expectNear(steps.at(-1).z, 1.5 * FLIP_TIME);
    expect(statesOf(steps)).toEqual(['backflip', 'crouch']);
  });

  test.each([0, 1 / 30])('is as high with crouch %f s late', async (lag) => {
    const { run, runUntil } = await sceneWith(BACKFLIP);
    run(lag, { jump: true });
    expectNear(highest(runUntil(isDown, { crouch: true, jump: true })), 2.5 + SKIN);
  });

  test('follows a press made just before landing', async () => {
    const { run } = await sceneWith(BACKFLIP);
    run(FLIP_TIME - 0.1, { crouch: true, jump: true });
    run(0.05, { jump: false });
    expectNear(highest(run(FLIP_TIME, { jump: true })), 2.5 + SKIN);
  });

  test('is a plain jump with any input', async () => {
    const input = { crouch: true, jump: true, right: 0.2 };
    expect(stateAfter(await sceneWith(BACKFLIP), input)).toBe('jump');
  });

  test('stops at a ceiling', async () => {
    const { runUntil } = await sceneWith(BACKFLIP, { shapes: [block(-5, 5, 3, 4)] });
    const steps = runUntil(isDown, { crouch: true, jump: true });
    expect(eventsOf(steps, 'headBump')).toHaveLength(1);
    expectNear(highest(steps), 3 - 1.8 - SKIN);
  });
});

describe('turning about', () => {
  const SKID = { skidBraking: 10, skidMinSpeed: 3, sideFlipHeight: 2.5, sideFlipSpeed: 2 };
  const SKID_TIME = WALK / 10;

  async function running(options) {
    const scene = await sceneWith(SKID, options);
    return { ...scene, start: scene.run(0.25, { forward: 1 }).at(-1) };
  }

  test.each(BODIES)('skids to a stop, and walks back: %j', async ({ heading, size }) => {
    const { run, start } = await running({ heading, tuning: size });
    const steps = run(SKID_TIME + 0.25, { forward: -1 });
    expectNear(start.z - steps.at(-1).z, (WALK * SKID_TIME) / 2 - WALK * 0.25);
    expect(statesOf(steps)).toEqual(['skid', 'walk']);
  });

  test.each([
    [136, 3.01, 'skid'],
    [134, 3.01, 'walk'],
    [180, 2.99, 'walk'],
  ])('by %i degrees at %f m/s is a %s', async (angle, walkSpeed, state) => {
    const scene = await running({ tuning: { walkSpeed } });
    expect(stateAfter(scene, { yaw: (angle * Math.PI) / 180 })).toBe(state);
  });

  test.each(BODIES)('and jumping flips toward the input: %j', async ({ heading, size }) => {
    const { run } = await running({ heading, tuning: { ...size, airAcceleration: 0 } });
    const start = run(0.1, { forward: -1 }).at(-1);
    const steps = run(FLIP_TIME, { jump: true });
    expectNear(highest(steps), 2.5 + SKIN);
    expectNear(steps.at(-1).z - start.z, 2 * FLIP_TIME);
  });

  test.each([
    [0, {}, 'sideFlip'],
    [SKID_TIME + 0.19, {}, 'sideFlip'],
    [SKID_TIME + 0.21, {}, 'jump'],
    [0, { sideFlipHeight: 0 }, 'jump'],
    [0.1, { sideFlipHeight: 0 }, 'jump'],
  ])('and jumping after %f s with %j is a %s', async (delay, tuning, state) => {
    const scene = await running({ tuning });
    scene.run(delay, { forward: -1 });
    expect(stateAfter(scene, { forward: -1, jump: true })).toBe(state);
  });

  test('and thinking better of it leaves no flip', async () => {
    const scene = await running();
    scene.run(0.1, { forward: -1 });
    scene.run(0.05, { forward: 1 });
    expect(stateAfter(scene, { jump: true })).toBe('jump');
  });

  test('too near an edge skids off it', async () => {
    const { run } = await running({ shapes: [block(-1, 1.2, 0, 3)], feet: { y: 3 } });
    expect(statesOf(run(0.25, { forward: -1 })).slice(0, 2)).toEqual(['skid', 'fall']);
  });
});
