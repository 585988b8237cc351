import { SKIN, createScene, eventsOf } from './support/scene.js';
import { block, floor } from './support/shapes.js';

const OUTPUTS = [
  'feet',
  'eye',
  'velocity',
  'height',
  'state',
  'events',
  'isGrounded',
  'groundNormal',
  'isCrouchForced',
  'headBob',
  'landingCameraDip',
  'slideCameraDip',
  'fovKick',
];
const outputsOf = (body) => Object.fromEntries(OUTPUTS.map((name) => [name, body[name]]));

const shapes = [floor(), block(8, 12, 1.2, 2, -1, 1), block(-9, -2, 0, 0.3)];
const tuning = { walkSpeed: 4, sprintLatch: true, coyoteDuration: 5, jumpBufferDuration: 5 };
const SPRINT = [0.5, { forward: 1, sprint: true }];

describe.each([
  ['a latched sprint', [SPRINT, [0.1, { sprint: false }]]],
  ['a slide', [SPRINT, [0.3, { crouch: true }]]],
  ['a forced crouch', [SPRINT, [1.2, { crouch: true }], [0.1, { crouch: false }]]],
  ['a jump, with another buffered', [true, false, true, false].map((jump) => [0.05, { jump }])],
  [
    'a landing',
    [
      [0.75, { jump: true }],
      [1 / 60, { jump: false }],
    ],
  ],
  ['a step up', [[0.55, { forward: -1 }]]],
])('teleported out of %s', (_, history) => {
  test.each([0, 2])('to a height of %i m, it is just like a new body', async (y) => {
    const { world, body, run } = await createScene({ shapes, tuning });
    for (const [seconds, input] of history) run(seconds, input);

    const feet = { x: 20, y, z: -20 };
    // They share a place, so neither may block the other.
    body.collidesWith = 1;
    const fresh = world.addBody({ feet, tuning, collidesWith: 1 });
    Object.assign(fresh.input, body.input);
    body.teleport(feet);
    expect(body.contacts).toEqual([]);
    expect(body.tuning).toEqual(fresh.tuning);
    expect({ ...body.input }).toEqual({ ...fresh.input });
    for (let i = 0; i < 20; i++) {
      expect(outputsOf(body)).toEqual(outputsOf(fresh));
      world.step(0.05);
    }
  });
});

test('is there at once, for getters and for rays, through any wall', async () => {
  const { world, body, step } = await createScene({ shapes: [floor(), block(1, 2, 0, 9)] });
  step();
  body.teleport({ x: 0, y: 0, z: -5 });
  expect(body.feet).toEqual({ x: 0, y: 0, z: -5 });
  expect(
    world.castRay({ origin: { x: 0, y: 9, z: -5 }, direction: { x: 0, y: -1, z: 0 } }).body,
  ).toBe(body);
  expect(step()).toMatchObject({ z: -5, y: expect.closeTo(SKIN, 4), isGrounded: true, events: [] });
});

test('a jump that is still held does not fire on arrival', async () => {
  const { body, run } = await createScene({ shapes });
  run(0.2, { jump: true });
  body.teleport({ x: 20, y: 0, z: 0 });
  expect(eventsOf(run(0.5), 'jump')).toEqual([]);
});

test('a velocity set after it is kept, as through a portal', async () => {
  const { body, run } = await createScene({ shapes });
  body.teleport({ x: 20, y: 0, z: 0 });
  body.setVelocity({ x: 4, y: 10, z: 0 });
  expect(run(0.5).at(-1)).toMatchObject({ x: expect.closeTo(22, 4), y: expect.closeTo(2.5, 2) });
});
