import { presets } from '../web/core/index.js';
import { WALL, expectSameAtAllRates, press, sceneWith, statesOf } from './support/platformer.js';
import { highest } from './support/scene.js';
import { GRAVITY, JUMP, expectNear } from './support/stage.js';

const GLIDE = { glideSinkSpeed: 2, glideSpeed: 7, glideBraking: 40 };
const aloft = (options) => sceneWith(GLIDE, { feet: { y: 30 }, ...options });

test.each([0, 1.9])('eases a fall to its sink speed, at heading %f', async (heading) => {
  const { run } = await aloft({ heading });
  const { y } = run(0.5).at(-1);
  const steps = run(1, { jump: true, forward: 1 });
  expectNear(steps[11].velocity.y, -0.5 * GRAVITY + 40 * 0.1);
  expectNear(y - steps.at(-1).y, 2 + (0.5 * GRAVITY - 2) ** 2 / (2 * 40));
  expectNear(-steps.at(-1).z, 7);
  expect(statesOf(steps)).toEqual(['glide']);
  expectNear(run(0.25, { jump: false }).at(-1).velocity.y, -2 - 0.25 * GRAVITY);
});

test('is not started by the press that jumped', async () => {
  const scene = await sceneWith(GLIDE, { tuning: { airJumpCount: 1 } });
  const steps = [0.5, 0.5, 0.1].flatMap((time) => press(scene, 'jump', time));
  expect(statesOf(steps)).toEqual(['jump', 'fall', 'airJump', 'fall', 'glide']);
});

test('waits for the top of a jump, and lands without jumping again', async () => {
  const scene = await sceneWith(GLIDE);
  const steps = [0.1, 2].flatMap((time) => press(scene, 'jump', time));
  expectNear(highest(steps), JUMP + 0.002);
  expect(statesOf(steps)).toEqual(['jump', 'glide', 'idle']);
});

test('leaves nothing of the top of a jump to be had by tapping', async () => {
  const tuning = { airJumpCount: 1, apexSpeed: 3, apexSpeedScale: 3 };
  const scene = await aloft({ tuning });
  scene.run(0.4, { jump: true });
  press(scene, 'jump', 0.5);
  const steps = [1, 2, 3].flatMap(() => press(scene, 'jump', 0.1, { forward: 1 }));
  expectNear(Math.max(...steps.map(({ speed }) => speed)), 7);
});

test('gives way to a wall slide and a dash, and goes on after them', async () => {
  const tuning = { wallSlideSpeed: 1, dashSpeed: 10 };
  const { run } = await aloft({ shapes: [WALL], feet: { y: 30, z: 1 }, tuning });
  const steps = [{ jump: true, forward: 1 }, { forward: -1 }, { dash: true }].flatMap((input) =>
    run(0.4, input),
  );
  expect(statesOf(steps)).toEqual(['glide', 'wallSlide', 'glide', 'dash', 'glide']);
});

test('is the same at any step rate', async () => {
  const steps = await expectSameAtAllRates(
    (hz) =>
      aloft({
        hz,
        shapes: [WALL],
        feet: { y: 8, z: 6 },
        tuning: { ...presets.firstPerson, ...GLIDE },
      }),
    [
      [3, { forward: 1 }],
      [3, { jump: true }],
      [4, { right: 1 }],
      [1, { jump: false }],
      [8, { jump: true, forward: -1 }],
    ],
  );
  expect(statesOf(steps)).toEqual(['fall', 'glide', 'fall', 'glide', 'walk']);
});
