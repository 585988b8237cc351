// addVelocity and setVelocity, in each state that a body can be in.
import { box, createCourse, expectSameAtAllRates, volume } from './support/course.js';
import { distance } from './support/scene.js';
import { block, floor } from './support/shapes.js';
import { expectNear, vec } from './support/stage.js';

const WALL = [floor(), block(0.4, 9, 0, 9)];
const LADDER = box([0.4, 9, 0, 9], { climbable: true });
const RUN = { forward: 1, sprint: true };
const HIGH = { y: 8.5 };

/** The scene, and the inputs that lead to each state: all but the last for half a second. */
const STATES = {
  idle: [{}, {}],
  walk: [{}, { forward: 1 }],
  sprint: [{}, RUN],
  crouch: [{}, { crouch: true }],
  slide: [{}, RUN, { crouch: true }],
  jump: [{}, { jump: true }],
  fall: [{ feet: HIGH }, {}],
  skid: [{ tuning: { skidBraking: 20 } }, RUN, { forward: -1 }],
  dash: [{ tuning: { dashSpeed: 20 } }, { dash: true }],
  dive: [{ tuning: { diveSpeed: 9 } }, { dive: true }],
  bellySlide: [{ tuning: { diveSpeed: 9 } }, { dive: true }],
  longJump: [{ tuning: { longJumpHeight: 1 } }, RUN, { crouch: true, jump: true }],
  glide: [{ feet: HIGH, tuning: { glideSinkSpeed: 2 } }, {}, { jump: true }],
  groundPound: [{ feet: HIGH, tuning: { poundSpeed: 20 } }, {}, { crouch: true }],
  wallSlide: [{ shapes: WALL, feet: HIGH, tuning: { wallSlideSpeed: 2 } }, { forward: 1 }],
  hang: [{ shapes: WALL, feet: { y: 8 }, tuning: { ledgeGrabHeight: 1.7 } }, { forward: 1 }],
  mantle: [{ shapes: WALL, feet: { y: 8.3 }, tuning: { mantleHeight: 1.2 } }, { forward: 1 }],
  climb: [{ parts: [LADDER] }, { forward: 1 }],
  swim: [{ parts: [volume([-9, 9, -1, 9], { water: true })] }, {}],
  fly: [{ tuning: { flying: true } }, {}],
};

const NO_STEERING = { airAcceleration: 0, swimAcceleration: 0.01, flyAcceleration: 0.01 };

async function enter(state) {
  const [options, ...inputs] = STATES[state];
  const course = await createCourse(options);
  for (const input of inputs.slice(0, -1)) course.run(0.5, input);
  course.runUntil((step) => step.state === state, inputs.at(-1), 2);
  course.body.tune({ ...NO_STEERING, apexGravityScale: 1, fallGravityScale: 1, glideBraking: 20 });
  return course;
}

describe.each(Object.keys(STATES))('in a %s', (state) => {
  const gravity = ['swim', 'fly'].includes(state) ? 0 : 20;

  test.each(['setVelocity', 'addVelocity'])('%s starts a free flight', async (method) => {
    const { body, run } = await enter(state);
    const { x, y, z } = method === 'addVelocity' ? body.velocity : vec();
    body[method](vec(1, 20, 6));
    const end = run(0.1).at(-1);
    expect(end.isGrounded).toBe(false);
    expectNear(distance(end.velocity, vec(x + 1, y + 20 - gravity * 0.1, z + 6)), 0, 0.002);
  });
});

test('a small throw lifts a floating body out of the water', async () => {
  const { body, run } = await createCourse({ parts: [volume([-9, 9, -1, 2], { water: true })] });
  run(2);
  body.addVelocity(vec(0, 3));
  expect(run(0.1).at(-1).state).toBe('fall');
});

test.each([
  ['setVelocity', 0],
  ['addVelocity', 2],
])('%s on a moving ladder leaves %i m/s of its speed', async (method, kept) => {
  const { body, run } = await createCourse({
    parts: [{ ...LADDER, move: (time) => ({ x: 2 * time }) }],
  });
  run(1, { forward: 1 });
  run(0.1, { forward: 0 });
  body[method](vec(0, 0, 3));
  expectNear(run(0.1).at(-1).velocity.x, kept);
});

test.each(['climb', 'swim', 'fly', 'walk'])('a throw in a %s is the same at any rate', (state) =>
  expectSameAtAllRates(STATES[state][0], [
    [3, { forward: 1 }],
    [9, {}, ({ body, toWorld }, i) => i === 0 && body.addVelocity(toWorld(vec(2, 6, 5)))],
  ]),
);
