// What all of the acrobat's moves promise, and how the preset plays.
import { presets } from '../web/core/index.js';
import { isDown, stateAfter } from './support/acrobat.js';
import { expectSameAtAllRates, statesOf } from './support/platformer.js';
import { SKIN, createScene, highest } from './support/scene.js';
import { block, floor } from './support/shapes.js';
import { expectNear } from './support/stage.js';

const { acrobat } = presets;
const RUN = [3, { forward: 1, sprint: true }];
const HOP = [
  [3, { jump: true }],
  [1, { jump: false }],
];
const JUMP = [1, { jump: true }];
const AT_WALL = [3, { forward: 1, jump: true }];

/** Hops of one length in any preset. */
const EVEN = {
  gravity: 32,
  jumpHeight: 1.2,
  fallGravityScale: 1,
  apexGravityScale: 1,
  airJumpCount: 0,
};

// Each timeline is in sixths of a second, and ends in its state.
const MOVES = [
  ['doubleJump', { doubleJumpHeight: 1.4 }, [RUN, ...HOP, JUMP]],
  ['tripleJump', { doubleJumpHeight: 1.4, tripleJumpHeight: 3 }, [RUN, ...HOP, ...HOP, JUMP]],
  ['longJump', { longJumpHeight: 1, slideMinSpeed: 3 }, [RUN, [1, { crouch: true }], JUMP]],
  ['backflip', { backflipHeight: 3 }, [[1, { crouch: true }], JUMP]],
  ['skid', { skidBraking: 20 }, [RUN, [1, { forward: -1 }]]],
  ['sideFlip', { skidBraking: 20, sideFlipHeight: 3 }, [RUN, [1, { forward: -1 }], JUMP]],
  [
    'wallKick',
    { wallKickHeight: 2, wallKickDuration: 0.4 },
    [[1, { forward: 1, jump: true }], [1, { jump: false }], JUMP],
    block(0.6, 4, 0, 9),
  ],
  ['dive', { diveSpeed: 12 }, [RUN, JUMP, [1, { dive: true }]]],
  ['bellySlide', { diveSpeed: 15 }, [[3, { dive: true, forward: 1 }]]],
  ['groundPound', { poundSpeed: 5 }, [RUN, JUMP, [2, { crouch: true }]]],
  ['hang', { ledgeGrabHeight: 1.7 }, [AT_WALL], block(0.6, 4, 0, 2.7)],
  ['mantle', { mantleHeight: 1, mantleSpeed: 2 }, [AT_WALL], block(0.6, 4, 0, 2)],
];

describe.each(MOVES.map((move) => [...move, []].slice(0, 4)))(
  '%s',
  (state, move, timeline, shape) => {
    const create = (tuning, options) =>
      createScene({ shapes: [floor(), shape], tuning, ...options });
    const on = { ...acrobat, ...EVEN, ...move };

    async function played(tuning) {
      const scene = await create(tuning, { heading: tuning.planeLock ? Math.PI / 2 : 0.4 });
      const steps = timeline.flatMap(([sixths, input]) => scene.run(sixths / 6, input));
      return { ...scene, states: statesOf(steps) };
    }

    test.each([0, 2.1])('is the same at all step rates, at heading %f', async (heading) => {
      const steps = await expectSameAtAllRates(
        (hz) => create(on, { hz, heading }),
        [...timeline, [2, { right: 0.5 }], [5, {}]],
      );
      expect(statesOf(steps)).toContain(state);
    });

    test.each(Object.keys(presets))('is reported once when turned on in %s', async (preset) => {
      const { states } = await played({ ...presets[preset], ...EVEN, ...move });
      expect(states.indexOf(state)).toBe(states.length - 1);
    });

    test('is off in firstPerson', async () => {
      expect((await played(EVEN)).states).not.toContain(state);
    });

    test('comes to rest when turned off half way', async () => {
      const { body, run } = await played(on);
      body.tune({ ...presets.firstPerson, airBraking: 50 });
      expect(run(2, { forward: 0, crouch: false }).at(-1).state).toBe('idle');
    });

    test('is dropped by a teleport', async () => {
      const { world, body, hold, step } = await played(on);
      const feet = { x: 50, y: 0, z: 50 };
      const fresh = world.addBody({ feet, tuning: on, collidesWith: 1 });
      Object.assign(body.input, { yaw: 0, jump: false, crouch: false, dive: false });
      body.collidesWith = 1;
      body.teleport(feet);
      for (let i = 0; i < 30; i++) {
        hold({ jump: i > 0 });
        Object.assign(fresh.input, body.input);
        step();
        expect([body.state, body.feet]).toEqual([fresh.state, fresh.feet]);
      }
    });
  },
);

describe('the acrobat preset', () => {
  async function running(input = { forward: 1 }) {
    const scene = await createScene({ shapes: [floor()], tuning: acrobat });
    return { ...scene, start: scene.run(0.5, input).at(-1) };
  }

  test.each([
    ['jumpHeight', { forward: 1 }, {}],
    ['longJumpHeight', { forward: 1 }, { crouch: true }],
    ['backflipHeight', { crouch: true }, {}],
    ['sideFlipHeight', { forward: 1 }, { forward: -1 }],
  ])('reaches its %s', async (name, before, input) => {
    const { runUntil } = await running(before);
    expectNear(highest(runUntil(isDown, { ...input, jump: true })), acrobat[name] + SKIN, 0.002);
  });

  test('goes further in a long jump than in a sprinting triple jump', async () => {
    const leap = ({ body, run, runUntil }, input) => {
      const from = body.feet.z;
      const { z } = runUntil(isDown, { ...input, jump: true }).at(-1);
      run(0.1, { jump: false });
      return from - z;
    };
    const sprinter = await running({ forward: 1, sprint: true });
    const [, , triple] = [leap(sprinter), leap(sprinter), leap(sprinter)];
    expect(triple).toBeGreaterThan(8);
    expect(leap(await running(), { crouch: true })).toBeGreaterThan(triple);
  });

  test.each([0, 0.15, 0.25])(
    'side flips %f s after a stick has taken 0.1 s to turn about',
    async (delay) => {
      const scene = await running();
      for (const forward of [0.6, 0.2, 0, 0, 0, -0.4]) stateAfter(scene, { forward });
      scene.run(delay, { forward: -1 });
      expect(stateAfter(scene, { jump: true })).toBe('sideFlip');
    },
  );
});
