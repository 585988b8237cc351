import { BODIES, fallTime, isDown, isIn, stateAfter } from './support/acrobat.js';
import { sceneWith, statesOf } from './support/platformer.js';
import { SKIN, eventsOf, highest } from './support/scene.js';
import { block, flight, sheet } from './support/shapes.js';
import { REACH, expectNear, vec } from './support/stage.js';

const DIVE = { diveSpeed: 9, diveHeight: 0.4, bellySlideBraking: 12, slideMinSpeed: 3 };
const HOP_TIME = 2 * fallTime(0.4);
const SLIDE_LENGTH = (9 ** 2 - 3 ** 2) / (2 * 12);

test.each(BODIES)('a dive hops, slides on its belly and stands: %j', async ({ heading, size }) => {
  const { run, body } = await sceneWith(DIVE, { heading, tuning: size });
  const steps = run(1.2, { dive: true });
  expectNear(highest(steps), 0.4 + SKIN);
  expectNear(-steps.at(-1).z, 9 * HOP_TIME + SLIDE_LENGTH);
  expect(statesOf(steps).slice(0, 2)).toEqual(['dive', 'bellySlide']);
  expect(eventsOf(steps, 'slideStart')).toHaveLength(1);
  expect(eventsOf(steps, 'slideEnd')).toHaveLength(1);
  expect(body.height).toBe(body.tuning.height);
});

test('it goes toward the input, and cannot be steered or repeated', async () => {
  const { run } = await sceneWith(DIVE, { feet: { y: 5 } });
  run(0.1, { dive: true, right: 1 });
  run(0.1, { dive: false, right: 0, forward: 1 });
  const end = run(0.2, { dive: true }).at(-1);
  expectNear(end.x, 9 * HOP_TIME);
  expectNear(end.y, 5);
  expectNear(end.z, 0);
});

test('a faster body keeps its speed', async () => {
  const { run } = await sceneWith(DIVE, { tuning: { walkSpeed: 14 } });
  run(0.1, { forward: 1 });
  expectNear(run(0.1, { dive: true }).at(-1).speed, 14);
});

test('the belly slide fits under a low roof, and stays low there', async () => {
  const { run, body } = await sceneWith(DIVE, { shapes: [block(4.2, 20, 1.1, 3)] });
  expectNear(-run(1.2, { dive: true }).at(-1).z, 9 * HOP_TIME + SLIDE_LENGTH);
  expect(body.isCrouchForced).toBe(true);
});

test('a dive into a wall ends on its feet', async () => {
  const { run } = await sceneWith(DIVE, { shapes: [block(2, 3, 0, 5)] });
  const steps = run(0.6, { dive: true });
  expectNear(-steps.at(-1).z, 2 - REACH);
  expect(statesOf(steps)).toEqual(['dive', 'idle']);
});

test('a belly slide keeps to stairs', async () => {
  const stairs = sheet([[-1, 2], ...flight(4, 2, -0.2, 0.3, 10)]);
  const { run, runUntil } = await sceneWith(DIVE, { shapes: [stairs], feet: { y: 2 } });
  runUntil(isIn('bellySlide'), { dive: true });
  const steps = run(1.5);
  expect(steps.every(isDown)).toBe(true);
  expectNear(steps.at(-1).y, SKIN);
});

test.each([
  [0, 'bellySlide'],
  [1, 'longJump'],
])('with a long jump %i m high, jump on the belly gives %s', async (longJumpHeight, state) => {
  const scene = await sceneWith(DIVE, { tuning: { longJumpHeight } });
  scene.runUntil(isIn('bellySlide'), { dive: true });
  expect(stateAfter(scene, { jump: true })).toBe(state);
});

test('dives and ground pounds in turn get no one up a steep slope', async () => {
  const slope = sheet([
    [0.5, 0],
    [10, 30],
  ]);
  const tuning = { poundSpeed: 20, poundHoverDuration: 0 };
  const { run } = await sceneWith(DIVE, { shapes: [slope], tuning });
  const steps = Array.from({ length: 10 }, () => [
    ...run(0.2, { forward: 1, dive: true, crouch: false }),
    ...run(1 / 60, { dive: false, crouch: true }),
  ]);
  expectNear(highest(steps.flat()), 0.4, 0.01);
});

test('a geyser does not hold a diver', async () => {
  const { run, world } = await sceneWith(DIVE, { shapes: [block(1, 2, 0, 30)] });
  world.addVolume({ position: vec(), size: vec(6, 20, 6), traits: { wind: vec(0, 5) } });
  expect(run(0.45, { dive: true }).at(-1).state).toBe('dive');
  expect(run(0.1).at(-1).state).toBe('fall');
});
