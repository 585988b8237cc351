import { BALLISTIC, BODIES, isDown, isIn, stateAfter } from './support/acrobat.js';
import { expectSameAtAllRates, sceneWith, statesOf } from './support/platformer.js';
import { SKIN, combinations, highest } from './support/scene.js';
import { block, degrees, flight, floor, prism, sheet } from './support/shapes.js';
import { JUMP, KINDS, REACH, about, createStage, expectNear, turn, vec } from './support/stage.js';

const GRAB = { ledgeGrabHeight: 1.6, ledgeHangDuration: 0.5, mantleSpeed: 4 };
const MANTLE = { mantleHeight: 1, mantleSpeed: 4 };
const AT_IT = { forward: 1, jump: true };

/** Metres from a face to the axis of a body that has pulled up from touching it. */
const INSET = 0.04 - SKIN;

const ledge = (top, far = 4) => block(0.6, far, 0, top);
const roof = (height) => block(0.6, 4, height, 9);
const sloped = (top, angle) =>
  prism([
    [0.6, 0],
    [2.6, 0],
    [2.6, top + 2 * Math.tan(degrees(angle))],
    [0.6, top],
  ]);

async function hanging(shapes, options) {
  const scene = await sceneWith(GRAB, { shapes, ...options });
  scene.runUntil(isIn('hang'), AT_IT, 2);
  return { ...scene, rest: scene.run(0.2, { forward: 0, jump: false }).at(-1) };
}

/** The states of a jump at some shapes, up to when it is next on the ground. */
async function jumpAt(move, shapes, options) {
  const { runUntil } = await sceneWith(move, { shapes, ...options });
  const steps = runUntil(isDown, AT_IT, 3);
  return { steps, end: steps.at(-1), states: statesOf(steps) };
}

describe('a hang', () => {
  test.each(BODIES)('is at arm’s length, and jump pulls up: %j', async ({ heading, size }) => {
    const { run, rest } = await hanging([ledge(2.5)], { heading, tuning: size });
    expectNear(rest.y, 2.5 + SKIN - 1.6);
    expect(run(1).at(-1)).toMatchObject({ state: 'hang', y: rest.y, z: rest.z });

    expectNear(run(0.2, { jump: true }).at(-1).y, rest.y + 0.2 * 4);
    const steps = run(0.5);
    expectNear(steps.at(-1).y, 2.5 + SKIN);
    expectNear(-steps.at(-1).z, 0.6 + INSET);
    expect(statesOf(steps)).toEqual(['idle']);
  });

  test.each([
    [JUMP + 1.59, true],
    [JUMP + 1.61, false],
  ])('catches a ledge %f m up: %s', async (top, isCaught) => {
    expect((await jumpAt(GRAB, [ledge(top)])).states.includes('hang')).toBe(isCaught);
  });

  test.each([
    [59, true],
    [61, false],
  ])('catches a ledge at %i degrees: %s', async (angle, isCaught) => {
    const { run } = await sceneWith(GRAB, { shapes: [ledge(2.5)] });
    const steps = run(0.7, { ...AT_IT, yaw: degrees(angle) });
    expect(statesOf(steps).includes('hang')).toBe(isCaught);
  });

  test('lasts its least time while pushing on', async () => {
    const { steps } = await jumpAt(GRAB, [ledge(2.5)]);
    expectNear(steps.filter(isIn('hang')).length / 120, 0.5, 0.01);
  });

  test('stops the fastest fall', async () => {
    const { run, body } = await sceneWith(GRAB, {
      shapes: [ledge(2.5)],
      feet: { y: 9, z: -0.29 },
      tuning: BALLISTIC,
    });
    body.setVelocity(vec(0, -200));
    expect(run(0.2, { forward: 1 }).at(-1).state).toBe('hang');
  });

  test.each([{ crouch: true }, { forward: -1 }, { crouch: true, forward: 1 }])(
    'drops on %j, with no ground pound',
    async (input) => {
      const { runUntil } = await hanging([ledge(2.5)], { tuning: { poundSpeed: 20 } });
      expect(statesOf(runUntil(isDown, input)).slice(0, -1)).toEqual(['fall']);
    },
  );

  test('ends a backflip whose crouch is still held', async () => {
    const { run } = await sceneWith(GRAB, { shapes: [ledge(4)], tuning: { backflipHeight: 3 } });
    run(0.1, { crouch: true, jump: true });
    expect(statesOf(run(0.9, { forward: 1 }))).toEqual(['hang']);
  });

  test('holds on to a thin shelf', async () => {
    const { run, rest } = await hanging([block(0.6, 3, 2.48, 2.5)], {
      feet: { y: 1.25, z: -0.29 },
    });
    expect(rest.state).toBe('hang');
    expectNear(run(0.7, { jump: true }).at(-1).y, 2.5 + SKIN);
  });

  test('ends when a sinking ledge has put the feet on the floor', async () => {
    const { addMover, addBody, run } = await createStage({ shapes: [floor()] });
    addMover('box', vec(4, 3, 4), (time) => [vec(0, 1.5 - time, -2 - REACH)]);
    addBody(vec(0, 1.5), GRAB);
    run(0.1, { forward: 1 });
    expect(statesOf(run(2, { forward: 0 }))).toEqual(['fall', 'idle']);
  });

  test('ends when it is turned off', async () => {
    const scene = await hanging([ledge(2.5)], { tuning: { mantleHeight: 0.5 } });
    scene.body.tune({ ledgeGrabHeight: 0 });
    expect(stateAfter(scene, {})).toBe('fall');
  });
});

describe('a mantle', () => {
  test.each(BODIES)('goes up and in at its speed: %j', async ({ heading, size }) => {
    const { steps, end } = await jumpAt(MANTLE, [ledge(2)], { heading, tuning: size });
    expectNear(steps.filter(isIn('mantle')).length / 120, (1 + size.radius + 0.04) / 4, 0.01);
    expectNear(end.y, 2 + SKIN);
  });

  test.each([
    [JUMP + 0.99, true],
    [JUMP + 1.01, false],
    [JUMP - 0.1, false],
  ])('is made at a ledge %f m up: %s', async (top, isMade) => {
    expect((await jumpAt(MANTLE, [ledge(top)])).states.includes('mantle')).toBe(isMade);
  });

  test.each([0.1, 0.15, 0.2, 0.25, 0.33])('saves a fall that is %f m short', async (short) => {
    const feet = { y: 3 - short, z: 0.33 - 0.6 };
    const tuning = { ...BALLISTIC };
    const { runUntil, body } = await sceneWith(MANTLE, { shapes: [ledge(3)], feet, tuning });
    body.setVelocity(vec(0, -6, -6));
    expectNear(runUntil(isDown, { forward: 1 }).at(-1).y, 3, 0.1);
  });

  test.each([0.2, 0.3, 0.45])('is never made on stairs with treads of %f m', async (tread) => {
    const stairs = sheet([...flight(0.6, 0, 0.2, tread, 90), [60, 18]]);
    const { run } = await sceneWith(MANTLE, { shapes: [stairs], tuning: { jumpHeight: 0.7 } });
    const steps = [0, 1, 2, 3, 4, 5, 6].flatMap(() => [
      ...run(0.3, AT_IT),
      ...run(0.1, { jump: false }),
    ]);
    expect(highest(steps)).toBeGreaterThan(3);
    expect(statesOf(steps)).not.toContain('mantle');
  });
});

describe.each([
  ['hang', GRAB, 2.5],
  ['mantle', MANTLE, 1.7],
])('a %s', (state, move, top) => {
  test.each([
    ['a fence', [ledge(top, 0.61)]],
    ['a top that rises', [sloped(top, 30)]],
    ['a top that falls', [sloped(top, -30)]],
    ['an outer corner', [block(0.6, 4, 0, top, 0.05, 4)]],
    ['an inner corner', [ledge(top), block(-4, 4, 0, 9, REACH, 4)]],
    ['a window that just fits', [ledge(top), roof(top + 1.83)]],
  ])('gets onto %s', async (_, shapes) => {
    const { run, runUntil } = await sceneWith(move, {
      shapes,
      tuning: { walkSpeed: 0.1 },
      feet: { z: -0.3 + SKIN },
    });
    runUntil(isIn(state), AT_IT, 1);
    run(0.1, { forward: 0, jump: false });
    const end = run(0.8, { jump: state === 'hang' }).at(-1);
    expect(end.state).toBe('idle');
    expectNear(end.y, top, 0.1);
  });

  test.each([
    ['a window that is too low', [ledge(top), roof(top + 1.79)]],
    ['a sill that is too narrow', [ledge(top), block(0.9, 4, 0, 9)]],
    ['a top that is too steep', [sloped(top, 55)]],
    ['a ledge with a beam over the way', [ledge(top), block(0, 0.5, top + 1.5, 9)]],
  ])('is not made at %s', async (_, shapes) => {
    expect((await jumpAt(move, shapes)).states).not.toContain(state);
  });

  test.each([
    ['onto another body', 0],
    ['where another body stands', top],
  ])('is not made %s', async (_, y) => {
    const { world, run } = await sceneWith(move, { shapes: y ? [ledge(top)] : [] });
    world.addBody({ feet: vec(0, y, -0.9), tuning: { height: top } });
    expect(statesOf(run(0.7, AT_IT))).not.toContain(state);
  });

  /** A tower 4 m across, and a body that is about to fall past its top. */
  async function tower(kind, script, hz) {
    const stage = await createStage({ hz });
    const solid = stage.addMover(kind, vec(4, 8, 4), script);
    const body = stage.addBody(vec(0, 4 - (state === 'hang' ? 1.3 : 0.8), 2 + REACH), move);
    return { ...stage, solid, body };
  }

  const SCRIPTS = {
    sliding: (time) => [vec(2 * time, 0, time)],
    rising: (time) => [vec(0, 2 * time)],
    sinking: (time) => [vec(0, -2 * time)],
    turning: (time) => [vec(), about('y', time)],
  };

  describe.each(combinations({ kind: KINDS, way: Object.keys(SCRIPTS) }))(
    'on a $way $kind',
    ({ kind, way }) => {
      const timeline = [
        [1, { forward: 1 }],
        [2, { forward: 0 }],
        [4, { jump: state === 'hang' }],
      ];

      test('is carried onto its top, alike at all step rates', async () => {
        const steps = await expectSameAtAllRates((hz) => tower(kind, SCRIPTS[way], hz), timeline);
        const end = steps.at(-1);
        const [centre] = SCRIPTS[way](end.time);
        const offset = vec(end.x - centre.x, end.y - centre.y, end.z - centre.z);
        const local = turn(offset, way === 'turning' ? -end.time : 0);
        expect(statesOf(steps)).toContain(state);
        expectNear(local.x, 0, 0.01);
        expectNear(local.y, 4 + SKIN);
        expectNear(local.z, 2 - INSET, 0.01);
      });
    },
  );

  test('falls when the ledge is removed', async () => {
    const { run, solid, scripts, body } = await tower('box', () => [vec()]);
    run(0.1, { forward: 1 });
    expect(body.state).toBe(state);
    scripts.delete(solid);
    solid.remove();
    expect(run(1).at(-1).y).toBeLessThan(0);
  });
});
