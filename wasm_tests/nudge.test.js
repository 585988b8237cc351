import { presets } from '../web/core/index.js';
import { expectSameAtAllRates, sceneWith, statesOf } from './support/platformer.js';
import { SKIN, combinations, eventsOf, highest } from './support/scene.js';
import { block } from './support/shapes.js';
import { GRAVITY, JUMP, REACH, WALK, expectNear, turn, vec } from './support/stage.js';

const nudges = (steps) => eventsOf(steps, 'nudge').length;

describe('a corner', () => {
  const CORNER = { cornerNudgeDistance: 0.15 };
  const over = (overlap, radius = 0.3) => block(radius + SKIN - overlap, 5, 2.2, 6);

  test.each(combinations({ overlap: [0.03, 0.145], radius: [0.2, 0.45], heading: [0, 2] }))(
    'is passed, and the jump goes on: %j',
    async ({ overlap, radius, heading }) => {
      const shapes = [over(overlap, radius)];
      const { run } = await sceneWith(CORNER, { shapes, heading, tuning: { radius } });
      const steps = run(1, { jump: true });
      expectNear(highest(steps), JUMP + SKIN);
      expectNear(steps.at(-1).z, overlap);
      expect(nudges(steps)).toBe(1);
      expect(eventsOf(steps, 'headBump')).toEqual([]);
    },
  );

  test.each([
    ['overlaps by more', CORNER, [over(0.155)]],
    ['has a wall behind it', CORNER, [over(0.1), block(-5, -REACH - 0.05, 0, 6)]],
    ['has the nudge off', presets.firstPerson, [over(0.1)]],
  ])('is bumped by a head that %s', async (_, tuning, shapes) => {
    const steps = (await sceneWith(tuning, { shapes })).run(1, { jump: true });
    expect(nudges(steps)).toBe(0);
    expect(highest(steps)).toBeLessThan(JUMP - 0.1);
  });

  test.each([12, 65, 1e6])(
    'is passed once by a body that steers at it at %f m/s²',
    async (airAcceleration) => {
      const { run } = await sceneWith(CORNER, {
        shapes: [over(0.05)],
        tuning: { airAcceleration },
      });
      const steps = [...run(0.05, { jump: true }), ...run(0.5, { forward: 0.5 })];
      expectNear(highest(steps), JUMP + SKIN);
      expect(nudges(steps)).toBe(1);
    },
  );

  test('of a tumbled box gives one nudge, and no string of them', async () => {
    const { run, world, body } = await sceneWith(CORNER);
    const rotation = { x: 0.25, y: 0.3, z: 0.2, w: Math.sqrt(1 - 0.25 ** 2 - 0.3 ** 2 - 0.2 ** 2) };
    const box = world.addBox({ position: vec(), size: vec(1, 1, 1), rotation });
    const counts = Array.from({ length: 12 }, (_, i) => {
      box.teleport(turn(vec(0.85, 3, 0), i / 2));
      body.teleport(vec());
      return nudges([...run(0.1, { jump: false }), ...run(0.25, { jump: true })]);
    });
    expect(Math.max(...counts)).toBe(1);
  });

  test('that the head would not get past does not move the body', async () => {
    const { run } = await sceneWith(CORNER, { shapes: [block(REACH - 0.1, 5, 2.88, 6)] });
    expect(nudges(run(1, { jump: true }))).toBe(0);
  });

  test('is the same at any step rate', async () => {
    const steps = await expectSameAtAllRates(
      (hz) => sceneWith(presets.firstPerson, { shapes: [over(0.05)], tuning: CORNER, hz }),
      [[5, { jump: true, forward: 0.5, right: 0.5 }]],
    );
    expect(nudges(steps)).toBe(1);
  });
});

describe('a ledge', () => {
  const LEDGE = { ledgeNudgeHeight: 0.25 };
  const ledge = (top, near = REACH) => block(near, 30, 0, top);

  test.each(combinations({ name: ['firstPerson', 'sideScroller'], miss: [0.12, 0.24, 0.26] }))(
    'is reached if a jump misses it by no more than 0.25 m: %j',
    async ({ name, miss }) => {
      const top = presets[name].jumpHeight + miss;
      const tuning = { ...LEDGE, planeLock: false };
      const { run } = await sceneWith(presets[name], { shapes: [ledge(top)], tuning, heading: 1 });
      const steps = run(1.5, { jump: true, forward: 1 });
      expectNear(steps.at(-1).y, (miss < 0.25 ? top : 0) + SKIN);
      expect(nudges(steps)).toBe(miss < 0.25 ? 1 : 0);
    },
  );

  test('that the jump clears takes nothing from it', async () => {
    const { run } = await sceneWith(LEDGE, { shapes: [ledge(JUMP - 0.05)] });
    expect(nudges(run(1, { jump: true, forward: 1 }))).toBe(0);
  });

  // The body falls from 3 m, and is 0.2 m short of the top when it is beside the wall.
  const FAR = ledge(3 - (GRAVITY * 0.25 ** 2) / 2 + 0.2, REACH + WALK * 0.25);
  const fallShort = (tuning, shapes = []) =>
    sceneWith(LEDGE, { shapes: [FAR, ...shapes], feet: { y: 3 }, tuning });

  test('takes no speed, and the eye eases up as after a step', async () => {
    const { run, runUntil } = await fallShort({ stepEaseDuration: 0.2, crouchEaseDuration: 0 });
    const [before, after] = runUntil((step) => nudges([step]), { forward: 1 }).slice(-2);
    expect(after.y - before.y).toBeGreaterThan(0.1);
    expect(Math.abs(after.eye.y - before.eye.y)).toBeLessThan(0.05);
    const lag = ({ y, eye }) => y + 1.65 - eye.y;
    expectNear(lag(run(0.025).at(-1)), lag(after) * Math.exp(-0.025 / 0.2));
    const later = run(0.2).at(-1);
    expectNear(-later.z, WALK * later.time);
  });

  test('is jumped from, and not back off', async () => {
    const { run, runUntil } = await fallShort({ wallJumpHeight: 1 });
    runUntil((step) => nudges([step]), { forward: 1 });
    expect(statesOf(run(0.1, { jump: true }))).toEqual(['jump']);
  });

  test('with no room on it is missed', async () => {
    const { run } = await fallShort({}, [block(1.3, 30, 4.3, 5)]);
    const steps = run(1, { forward: 1 });
    expect(nudges(steps)).toBe(0);
    expectNear(steps.at(-1).y, SKIN);
  });

  test('is walked off, and not nudged back onto', async () => {
    const { run } = await sceneWith(LEDGE, { shapes: [block(-2, 0, 0, 2)], feet: { y: 2 } });
    expect(nudges(run(3, { forward: 0.1 }))).toBe(0);
  });

  test.each([
    ['a jump', [ledge(1.4)], {}, { jump: true }],
    ['a running jump', [ledge(1.1, 1.7)], {}, { jump: true }],
    ['a dash', [ledge(3.2, 1)], { y: 3 }, { dash: true }],
    ['a fast fall', [ledge(2, REACH + 0.01)], { y: 9 }, {}],
  ])('is the same at any step rate, after %s', async (_, shapes, feet, input) => {
    const tuning = { ...LEDGE, dashSpeed: 15 };
    const steps = await expectSameAtAllRates(
      (hz) => sceneWith(presets.firstPerson, { shapes, feet, tuning, hz }),
      [[8, { forward: 1, ...input }]],
    );
    expect(steps.at(-1).y).toBeGreaterThan(1);
  });
});
