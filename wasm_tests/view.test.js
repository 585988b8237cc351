import { INSTANT, RATES, SKIN, createScene, eventsOf, horizontal } from './support/scene.js';
import { block, flight, floor, sheet } from './support/shapes.js';

const EYE_HEIGHT = 1.65;
const lagOf = ({ eye, y }) => eye.y - y - EYE_HEIGHT;
const stairs = (rise) => sheet([[-5, 0], ...flight(1, 0, rise, 0.3, 12), [60, 12 * rise]]);
const open = (tuning, options) => createScene({ shapes: [floor()], tuning, ...options });

/** One output of the body after each of `count` steps. */
const record = ({ body, step }, name, count) =>
  Array.from({ length: count }, () => step() && body[name]);

test.each([
  [{}, 1.65],
  [{ eyeDepth: 0 }, 1.8],
  [{ eyeDepth: 10 }, 0.9],
])('with %j the eye is %f m above the feet', async (tuning, height) => {
  const { body, step } = await open(tuning, { feet: { x: 2, z: 3 } });
  expect(body.eye.y - body.feet.y).toBeCloseTo(height, 9);
  expect(step().eye).toEqual({ x: 2, y: expect.closeTo(SKIN + height, 4), z: 3 });
});

test.each(RATES)('the eye follows a crouch and a rise by its time constant, %i Hz', async (hz) => {
  const { run } = await open({ crouchEaseDuration: 1 / 6 }, { hz });
  expect(lagOf(run(1 / 6, { crouch: true }).at(-1))).toBeCloseTo(-0.8 + 0.8 / Math.E, 5);
  run(3);
  expect(lagOf(run(1 / 6, { crouch: false }).at(-1))).toBeCloseTo(-0.8 / Math.E, 5);
});

test('with no easing the eye is fixed to the body', async () => {
  const { run } = await createScene({
    shapes: [stairs(0.2)],
    tuning: { stepEaseDuration: 0, crouchEaseDuration: 0 },
  });
  for (const step of run(1, { forward: 1 })) expect(lagOf(step)).toBeCloseTo(0, 9);
  expect(lagOf(run(1 / 60, { crouch: true })[0])).toBeCloseTo(-0.8, 9);
});

test.each([0.2, -0.2])(
  'the eye glides over steps of %f m, never turns back, and catches up',
  async (rise) => {
    const { run } = await createScene({ shapes: [stairs(rise)], hz: 240 });
    const steps = run(2.5, { forward: 1 });
    const moves = (heightOf) =>
      steps.slice(1).map((step, i) => (heightOf(step) - heightOf(steps[i])) * Math.sign(rise));
    const eyeMoves = moves(({ eye }) => eye.y);
    // The flight itself climbs this much in a step.
    const even = (5 * 0.2) / 0.3 / 240;
    expect(Math.max(...eyeMoves)).toBeLessThan(1.3 * even);
    expect(Math.min(...eyeMoves)).toBeGreaterThan(-1e-4);
    expect(Math.max(...steps.map((step) => horizontal(step, step.eye)))).toBe(0);
    expect(lagOf(steps.at(-1))).toBeCloseTo(0, 5);
  },
);

test.each([30, 240])(
  'the eye does not lag in a jump, a fall, a landing or on a ramp, %i Hz',
  async (hz) => {
    const { run } = await createScene({
      shapes: [
        sheet([
          [-9, -3],
          [60, 20],
        ]),
      ],
      feet: { y: 5 },
      hz,
    });
    const steps = [...run(1), ...run(1, { forward: 1 }), ...run(1, { jump: true })];
    expect(eventsOf(steps, 'land')).toHaveLength(2);
    expect(Math.max(...steps.map((step) => Math.abs(lagOf(step))))).toBeLessThan(1e-3);
  },
);

test('tucking the legs does not move the eye', async () => {
  const { run } = await open(INSTANT, { feet: { y: 20 } });
  for (const { eye, time } of [true, false].flatMap((crouch) => run(0.2, { crouch }))) {
    expect(eye.y).toBeCloseTo(20 + EYE_HEIGHT - 10 * time ** 2, 5);
  }
});

test('the eye stays out of a beam that the body has ducked', async () => {
  const { run } = await createScene({
    shapes: [floor(), block(4, 20, 1.1, 3)],
    tuning: { crouchEaseDuration: 1 },
  });
  run(0.5, { forward: 1, sprint: true });
  const under = run(0.5, { crouch: true }).filter(({ z }) => z < -4);
  expect(under.length).toBeGreaterThan(10);
  expect(Math.max(...under.map(({ eye }) => eye.y))).toBeLessThan(1.1);
});

test('the head bobs by its height while walking, and is still at rest and in the air', async () => {
  const scene = await open({ headBobHeight: 0.1, jumpHeight: 20 }, { hz: 120 });
  expect(record(scene, 'headBob', 10)).toEqual(Array(10).fill(0));
  scene.run(1.5, { forward: 1 });
  const bobs = record(scene, 'headBob', 60);
  expect([Math.min(...bobs), Math.max(...bobs)]).toEqual(
    [-0.1, 0.1].map((y) => expect.closeTo(y, 3)),
  );

  scene.run(1.5, { forward: 0 });
  expect(scene.body.headBob).toBeCloseTo(0, 4);
  scene.run(1, { forward: 1 });
  scene.run(1.5, { jump: true });
  expect(scene.body.headBob).toBeCloseTo(0, 4);
});

test.each([
  [7, 0.06],
  [14, 0.12],
  [40, 0.12],
])('a landing at %i m/s dips %f m, on time, and comes back', async (speed, depth) => {
  const scene = await open({}, { feet: { y: SKIN + speed ** 2 / 50 }, hz: 240 });
  scene.runUntil(({ isGrounded }) => isGrounded);
  const dips = record(scene, 'landingCameraDip', 360);
  const deepest = Math.max(...dips);
  expect(deepest).toBeCloseTo(depth, 3);
  expect(Math.abs((dips.indexOf(deepest) + 1) / 240 - 0.07)).toBeLessThan(2 / 240);
  expect(Math.min(...dips)).toBeGreaterThanOrEqual(0);
  expect(dips.at(-1)).toBeCloseTo(0, 5);
});

test.each(RATES)('the slide dip fades in and out by its time constant, %i Hz', async (hz) => {
  const { body, run } = await open({ effectEaseDuration: 0.5 }, { hz });
  run(0.5, { forward: 1, sprint: true });
  expect(body.slideCameraDip).toBe(0);
  run(0.5, { crouch: true });
  expect(body.slideCameraDip).toBeCloseTo(0.2 * (1 - 1 / Math.E), 5);
  run(0.5, { crouch: false });
  expect(body.slideCameraDip).toBeCloseTo((0.2 * (1 - 1 / Math.E)) / Math.E, 5);
});

test('the view widens in a sprint, its jump and a slide, and not in a walk or against a wall', async () => {
  const { body, run } = await createScene({
    shapes: [floor(), block(25, 26, 0, 3)],
    tuning: { effectEaseDuration: 0 },
  });
  const kicks = [
    { forward: 1 },
    { sprint: true },
    { jump: true },
    {},
    { crouch: true },
    { crouch: false },
    {},
    {},
  ].map((input) => run(0.5, input) && body.fovKick);
  expect(kicks).toEqual([0, 0.1, 0.1, 0.1, 0.1, 0.1, 0, 0]);
});

test('the kick is the same at any step rate', async () => {
  const kicks = [];
  for (const hz of RATES) {
    const { body, run } = await open({}, { hz });
    run(1 / 6, { forward: 1, sprint: true });
    kicks.push(body.fovKick);
  }
  expect(Math.min(...kicks)).toBeGreaterThan(0);
  expect(Math.max(...kicks) - Math.min(...kicks)).toBeLessThan(1e-3);
});

test('no view tuning changes where the body goes or aims', async () => {
  const wild = {
    eyeDepth: 0,
    stepEaseDuration: 10,
    crouchEaseDuration: 10,
    effectEaseDuration: 0,
    headBobHeight: 1,
    landingDipDepth: 2,
    slideDipDepth: 2,
    fovKickAngle: 1,
  };
  const paths = [];
  for (const tuning of [{}, wild]) {
    const { body, run } = await createScene({ shapes: [stairs(0.2)], tuning });
    const inputs = [
      { forward: 1, sprint: true, yaw: 0.1, pitch: 0.2 },
      { jump: true },
      { crouch: true },
    ];
    paths.push(inputs.flatMap((input) => run(1, input)).map(({ x, y, z }) => [x, y, z]));
    expect(body.input).toMatchObject({ yaw: 0.1, pitch: 0.2 });
  }
  expect(paths[1]).toEqual(paths[0]);
});
