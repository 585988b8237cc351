// What holds for every one of the platformer's moves.
import { presets } from '../web/core/index.js';
import { WALL, sceneWith, statesOf } from './support/platformer.js';
import { combinations } from './support/scene.js';
import { createRide, expectNear, vec } from './support/stage.js';

/** What turns each on, and the input that starts it beside a wall. */
const MOVES = {
  airJump: ['airJumpCount', { jump: true }],
  wallSlide: ['wallSlideSpeed', { forward: 1 }],
  wallJump: ['wallJumpHeight', { jump: true }],
  glide: ['glideSinkSpeed', { jump: true }],
  dash: ['dashSpeed', { dash: true }],
};
const states = Object.keys(MOVES);
const ALL_OFF = Object.fromEntries(Object.values(MOVES).map(([name]) => [name, 0]));

async function start(state, tuning) {
  const scene = await sceneWith(tuning, { shapes: [WALL], feet: { y: 30 } });
  scene.step();
  return { ...scene, steps: scene.run(0.05, MOVES[state][1]) };
}

test.each(states)('%s is off in firstPerson', async (state) => {
  expect(statesOf((await start(state, presets.firstPerson)).steps)).toEqual([]);
});

test.each(combinations({ state: states, preset: Object.keys(presets) }))(
  'a move works alone in any preset: %j',
  async ({ state, preset }) => {
    const alone = { ...ALL_OFF, [MOVES[state][0]]: 2, planeLockYaw: Math.PI / 2 };
    expect(statesOf((await start(state, { ...presets[preset], ...alone })).steps)).toEqual([state]);
  },
);

test.each(states)('a teleport drops %s', async (state) => {
  const { body, run } = await start(state, { [MOVES[state][0]]: 2 });
  body.teleport(vec(0, 30, 9));
  const steps = run(0.5);
  expect(statesOf(steps)).toEqual(['fall']);
  expectNear(steps.at(-1).y, 30 - 10 * 0.5 ** 2);
});

test.each(states)('gravity takes over at once when %s is turned off', async (state) => {
  const { body, run, steps } = await start(state, { [MOVES[state][0]]: 2, dashDuration: 5 });
  body.tune(ALL_OFF);
  const end = run(0.5).at(-1);
  expect(end.state).toBe('fall');
  expectNear(end.velocity.y, steps.at(-1).velocity.y - 20 * 0.5);
});

test.each([
  ['glide', { glideSinkSpeed: 2 }, { jump: true }, -2],
  ['dash', { dashSpeed: 5, dashDuration: 1 }, { dash: true }, 0],
  ['airJump', { airJumpCount: 1, airJumpHeight: 10 }, { jump: true }, 20 - 20 * 0.5],
])('%s keeps none of the rise of a lift that was left', async (_, tuning, input, speed) => {
  const { run } = await createRide({ width: 1, tuning }, (time) => [vec(0, 3 * time, 0)]);
  expect(run(0.5, { forward: 1 }).at(-1).isGrounded).toBe(false);
  expectNear(run(0.5, input).at(-1).velocity.y, speed);
});
