import { BODIES, fallTime, isDown, stateAfter } from './support/acrobat.js';
import { sceneWith, statesOf } from './support/platformer.js';
import { SKIN, eventsOf, highest } from './support/scene.js';
import { block } from './support/shapes.js';
import { expectNear } from './support/stage.js';

const LONG = { longJumpHeight: 0.9, longJumpSpeed: 12, slideFromWalk: true, poundSpeed: 20 };
const AIR_TIME = 2 * fallTime(0.9);

async function running(options) {
  const scene = await sceneWith(LONG, options);
  scene.run(0.25, { forward: 1 });
  return scene;
}

test.each(BODIES)('a tap out of a slide goes its full height and length: %j', async (body) => {
  const tuning = { ...body.size, jumpReleaseScale: 0 };
  const { run } = await running({ heading: body.heading, tuning });
  const start = run(0.1, { crouch: true }).at(-1);
  expect(start.state).toBe('slide');
  const steps = [
    ...run(0.05, { jump: true }),
    ...run(AIR_TIME - 0.05, { jump: false, forward: 0 }),
  ];
  expectNear(highest(steps) - start.y, 0.9);
  expectNear(start.z - steps.at(-1).z, 12 * AIR_TIME);
  expectNear(steps.at(-1).y, SKIN);
  expect(eventsOf(steps, 'slideEnd')).toHaveLength(1);
});

test.each([-0.1, -1 / 60, 0, 1 / 60, 0.05])('crouch %f s after jump is one leap', async (lag) => {
  const { run, runUntil } = await running();
  const steps = [
    ...run(Math.abs(lag), lag < 0 ? { crouch: true } : { jump: true }),
    ...runUntil(isDown, { crouch: true, jump: true }),
  ];
  expect(steps.at(-2).state).toBe('longJump');
  expectNear(highest(steps), 0.9 + SKIN);
  expect(eventsOf(steps, 'jump')).toHaveLength(1);
});

test('a later crouch is a ground pound', async () => {
  const scene = await running();
  scene.run(7 / 120, { jump: true });
  expect(stateAfter(scene, { crouch: true })).toBe('groundPound');
});

test.each([
  [{ walkSpeed: 3.01 }, {}, 'longJump'],
  [{ walkSpeed: 2.99 }, {}, 'jump'],
  [{ slideFromWalk: false }, {}, 'jump'],
  [{ slideFromWalk: false }, { sprint: true }, 'longJump'],
])('with %j and %j, crouch and jump is a %s', async (tuning, input, state) => {
  const scene = await running({ tuning });
  scene.run(0.1, input);
  expect(stateAfter(scene, { crouch: true, jump: true })).toBe(state);
});

test.each([
  [{ slideFromWalk: false }, 'crouch'],
  [{ longJumpHeight: 0 }, 'slide'],
])('with %j, crouching from a walk is a %s', async (tuning, state) => {
  expect(stateAfter(await running({ tuning }), { crouch: true })).toBe(state);
});

test('with the long jump off, nothing jumps out of a slide', async () => {
  const { run } = await running({ tuning: { longJumpHeight: 0, slideBraking: 0 } });
  run(0.1, { crouch: true });
  expect(statesOf(run(0.3, { jump: true }))).toEqual([]);
});

test('a faster body keeps its speed', async () => {
  const { run } = await running({ tuning: { walkSpeed: 15 } });
  expectNear(run(0.1, { crouch: true, jump: true }).at(-1).speed, 15);
});

test('long jumps follow each other on early presses, and gain no speed', async () => {
  const { run } = await running();
  for (let i = 0; i < 4; i++) {
    const steps = run(AIR_TIME - 0.1, { crouch: true, jump: true });
    expect(steps.at(-1).state).toBe('longJump');
    expectNear(steps.at(-1).speed, 12);
    run(i === 0 ? 0.05 : 0.1, { crouch: false, jump: false });
  }
});

test('crouch and then jump just past an edge is still a long jump', async () => {
  const scene = await running({ shapes: [block(-1, 2, 0, 3)], feet: { y: 3 } });
  scene.runUntil((step) => !isDown(step));
  expect(statesOf(scene.run(0.05, { crouch: true }))).toEqual([]);
  expect(stateAfter(scene, { jump: true })).toBe('longJump');
});

test('under a low roof it stays low', async () => {
  const { run, runUntil, body } = await running({
    shapes: [block(2, 30, 1.3, 2)],
    tuning: { slideBraking: 0 },
  });
  run(0.5, { crouch: true });
  expectNear(highest(runUntil(isDown, { jump: true })), 0.3 - SKIN, 0.03);
  expect(body.height).toBe(1);
});

test('on one-way ground it is still a long jump', async () => {
  const scene = await running();
  scene.solid.setTraits({ oneWay: true });
  expect(scene.run(0.1).at(-1).isGrounded).toBe(true);
  expect(stateAfter(scene, { crouch: true, jump: true })).toBe('longJump');
});
