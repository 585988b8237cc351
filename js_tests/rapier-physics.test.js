// What a character of 80 kg, walking at 4 m/s and pushing with 800 N, does to props, and they to it.
import { presets } from '../web/core/index.js';
import { createRandom } from '../test_support/random.js';
import { FRICTION, GRAVITY, RAPIER, RATES, at, createYard } from './fixtures/rapier-yard.js';

const { ColliderDesc: Desc, JointData, RigidBodyDesc } = RAPIER;
const [MASS, SPEED, FORCE] = [80, 4, 800];

const spread = (values) => Math.max(...values) - Math.min(...values);

/** Walks at a cube that is 2 m ahead. */
async function walkAt(mass, side, options) {
  const yard = await createYard(options);
  const { rigidBody } = yard.addCube(mass, side, at(0, side / 2, -2));
  yard.body.input.forward = 1;
  return { ...yard, rigidBody };
}

/** A plank of 20 kg and 4 m on a hinge 0.5 m up, with a load 1.5 m out and the character opposite. */
async function seeSaw(hz, load) {
  const yard = await createYard({ hz, feet: at(1.5, 0.552, 0) });
  const weight = Desc.ball(0.04).setTranslation(-1.5, 0, 0).setMass(load);
  const { rigidBody } = yard.add([Desc.cuboid(2, 0.05, 0.5).setMass(20), weight], at(0, 0.5, 0));
  const post = yard.physics.createRigidBody(RigidBodyDesc.fixed().setTranslation(0, 0.5, 0));
  const hinge = JointData.revolute(at(0, 0, 0), at(0, 0, 0), at(0, 0, 1));
  yard.physics.createImpulseJoint(hinge, post, rigidBody, true);
  return { ...yard, rigidBody, tilt: () => 2 * Math.asin(rigidBody.rotation().z) };
}

describe.each(RATES)('at %i Hz', (hz) => {
  test.each([20, 80, 400])('a %i kg crate shares the momentum of a walk into it', async (mass) => {
    const character = { pushForce: 0 };
    const { rigidBody, run } = await walkAt(mass, 1, { hz, gravity: 0, character });
    const speeds = run(1.5, () => -rigidBody.linvel().z).filter((speed) => speed > 0.01);
    expect(speeds[0]).toBeCloseTo((MASS * SPEED) / (MASS + mass), 2);
    // With no strength, leaning on it adds nothing.
    expect(spread(speeds)).toBeLessThan(0.01);
  });

  test('a push speeds a crate up by the force that friction leaves', async () => {
    const { rigidBody, run } = await walkAt(120, 1, { hz });
    run(1);
    const before = -rigidBody.linvel().z;
    run(1);
    const expected = (FORCE - FRICTION * 120 * GRAVITY) / (MASS + 120);
    expect(-rigidBody.linvel().z - before).toBeCloseTo(expected, 1);
  });

  test.each([30, 100])('a %i kg crate is pushed along upright, with no stutter', async (mass) => {
    const { body, rigidBody, run } = await walkAt(mass, 1, { hz });
    run(4);
    const path = run(1, () => body.feet.z);
    const speeds = path.slice(1).map((z, i) => (path[i] - z) * hz);
    expect(Math.min(...speeds)).toBeGreaterThan(0.9 * SPEED);
    expect(spread(speeds)).toBeLessThan(0.02 * SPEED);
    expect(rigidBody.rotation().w).toBeCloseTo(1, 4);
  });

  test('two tonnes block it', async () => {
    const { body, rigidBody, run } = await walkAt(2000, 1, { hz });
    run(5);
    // The first blow slides it v^2 / 2a, which is 3 mm.
    expect(rigidBody.translation().z).toBeGreaterThan(-2.005);
    expect(body.feet.z).toBeCloseTo(-1.2, 1.7);
  });

  test.each([0.5, 8])('a sleeping cube of %d kg is kicked, and not stepped on', async (mass) => {
    const { body, rigidBody, run } = await walkAt(mass, 0.25, { hz });
    rigidBody.sleep();
    const steps = run(1, () => ({ feet: body.feet.y, speed: -rigidBody.linvel().z }));
    const restitution = 0.5;
    const expected = ((1 + restitution) * MASS * SPEED) / (MASS + mass);
    expect(steps.find(({ speed }) => speed > 0.01).speed).toBeCloseTo(expected, 1);
    expect(Math.max(...steps.map(({ feet }) => feet))).toBeLessThan(0.005);
    expect(body.feet.z).toBeLessThan(-3.5);
  });

  test('a light cube that is run at from close by is never ridden up on', async () => {
    const random = createRandom(hz);
    const { body, addCube, run } = await createYard({ hz, tuning: presets.acrobat });
    for (let i = 0; i < 720 / hz; i++) {
      const side = 0.15 + 0.15 * random();
      const place = at(0.3 * random() - 0.15, side / 2, -0.45 - 0.5 * random());
      const prop = addCube(0.3 + 8 * random(), side, place);
      body.teleport(at(0, 0, 0));
      Object.assign(body.input, { forward: 1, sprint: random() < 0.5 });
      expect(Math.max(...run(1.5, () => body.feet.y))).toBeLessThan(0.005);
      prop.remove();
      prop.rigidBody.setEnabled(false);
    }
  });

  test('a heavy cube of that size is a step', async () => {
    const { body, rigidBody, run } = await walkAt(100, 0.25, { hz });
    expect(Math.max(...run(1, () => body.feet.y))).toBeGreaterThan(0.24);
    expect(rigidBody.translation().z).toBeCloseTo(-2, 2);
  });

  test.each([0.2, 20, 500])('landing on %d kg is steady, and lets it sleep', async (mass) => {
    const { body, addCube, run } = await createYard({ hz, feet: at(0.15, 1.5, 0) });
    const { rigidBody } = addCube(mass, 0.5, at(0, 0.25, 0));
    run(0.6);
    const heights = run(4, () => body.feet.y);
    expect(heights[0]).toBeCloseTo(0.5, 2);
    expect(spread(heights)).toBeLessThan(0.002);
    expect(body.feet.x).toBeCloseTo(0.15, 2);
    expect(rigidBody.isSleeping()).toBe(true);
  });

  test.each([
    [70, -1],
    [90, 1],
  ])('a see-saw weighs it against %i kg', async (load, way) => {
    const { body, run, tilt } = await seeSaw(hz, load);
    run(4);
    // The low end rests on the floor.
    const resting = Math.asin(0.5 / Math.hypot(2, 0.05)) - Math.atan(0.05 / 2);
    expect(tilt()).toBeCloseTo(way * resting, 2);
    expect(spread(run(1, () => body.feet.y))).toBeLessThan(0.002);
  });

  test('an empty see-saw lets it down no faster than it would fall', async () => {
    const { body, run, tilt } = await seeSaw(hz, 0);
    run(1, () => body.feet.y).forEach((y, i) => {
      expect(y).toBeGreaterThan(0.55 - (GRAVITY / 2) * ((i + 1) / hz) ** 2);
      expect(y).toBeLessThan(0.56);
    });
    expect(tilt()).toBeLessThan(-0.2);
  });

  test('a thrown prop shares its momentum with a character in the air', async () => {
    const tuning = { gravity: 0.001, airBraking: 0 };
    const { body, addCube, run } = await createYard({ hz, gravity: 0, feet: at(0, 5, 0), tuning });
    const { rigidBody } = addCube(20, 0.5, at(0, 6, -3));
    rigidBody.setLinvel(at(0, 0, 10), true);
    run(0.5);
    expect(body.velocity.z).toBeCloseTo(200 / (MASS + 20), 1);
    expect(rigidBody.linvel().z).toBeCloseTo(200 / (MASS + 20), 1);
  });

  test('a light one stops at its chest, and does not shove it', async () => {
    const { body, addCube, run } = await createYard({ hz });
    const { rigidBody } = addCube(1, 0.3, at(0, 1.2, -3));
    rigidBody.setLinvel(at(0, 0, 20), true);
    expect(Math.max(...run(1, () => rigidBody.translation().z))).toBeLessThan(-0.3);
    expect(Math.abs(body.feet.z)).toBeLessThan(0.005);
  });

  test('half a tonne does not crush it against a wall', async () => {
    const { body, addCube, run } = await createYard({ hz });
    addCube(1, 4, at(0, 2, 2.4), { kind: 'fixed' });
    const { rigidBody } = addCube(500, 1, at(0, 0.5, -3));
    rigidBody.setLinvel(at(0, 0, 8), true);
    expect(run(2, () => body.pinnedBy !== null)).not.toContain(true);
    expect(body.feet.z - rigidBody.translation().z).toBeCloseTo(0.8, 1);
  });

  test.each([1, 500])('%i kg dropped on its head slides off without pinning it', async (mass) => {
    const { body, addCube, run } = await createYard({ hz });
    const { rigidBody } = addCube(mass, 0.6, at(0, 8, 0));
    expect(run(5, () => body.pinnedBy !== null)).not.toContain(true);
    expect(rigidBody.translation().y).toBeCloseTo(0.3, 2);
    expect(Math.hypot(body.feet.x, body.feet.z)).toBeLessThan(0.2);
  });
});

test("the game's own force on a prop outlasts a character's weight on it", async () => {
  const { addCube, run } = await createYard({ gravity: GRAVITY, feet: at(0.2, 3.002, 0) });
  const { rigidBody } = addCube(100, 1, at(0, 2.5, 0));
  rigidBody.lockRotations(true, true);
  rigidBody.addForce(at(0, (100 + MASS) * GRAVITY + 90, 0), true);
  run(0.5);
  const before = rigidBody.linvel().y;
  run(1);
  expect(rigidBody.linvel().y - before).toBeCloseTo(90 / (100 + MASS), 2);
  expect(rigidBody.userForce().y).toBe(1890);
});

test.each([
  ['leaves', (body) => body.teleport(at(9, 0, 0))],
  ['is removed', (body) => body.remove()],
])('a see-saw that slept under a character swings back when it %s', async (_, leave) => {
  const { body, rigidBody, run, tilt } = await seeSaw(60, 40);
  run(6);
  expect([rigidBody.isSleeping(), tilt() < 0]).toEqual([true, true]);
  leave(body);
  run(2);
  expect(tilt()).toBeGreaterThan(0.2);
});

test('a pole that leant on a character falls when it leaves', async () => {
  const { body, add, run } = await createYard();
  const pole = add(Desc.cuboid(0.3, 0.8, 0.05).setMass(15).setFriction(2), at(0, 1, -1));
  pole.teleport(at(0, 0.76, -0.68), { x: Math.sin(0.2), y: 0, z: 0, w: Math.cos(0.2) });
  run(5);
  expect(pole.rigidBody.translation().y).toBeGreaterThan(0.6);
  body.teleport(at(9, 0, 0));
  run(2);
  expect(pole.rigidBody.translation().y).toBeCloseTo(0.05, 2);
});

test('a character goes through props that it does not collide with', async () => {
  const { body, addCube, run } = await createYard();
  const { rigidBody } = addCube(1, 0.25, at(0, 0.125, -2), { layer: 4 });
  body.collidesWith = ~4;
  body.input.forward = 1;
  run(1);
  expect(rigidBody.translation().z).toBeCloseTo(-2, 3);
});

test('a body that is no character moves nothing', async () => {
  const { props, body, rigidBody, run } = await walkAt(1, 1);
  props.removeCharacter(body);
  run(1);
  expect(rigidBody.translation().z).toBeCloseTo(-2, 3);
  expect(body.feet.z).toBeCloseTo(-1.2, 2);
});

test.each([30, 60, 240])('running through a heap at %i Hz never launches it', async (hz) => {
  const random = createRandom(hz);
  const { body, add, addCube, run } = await createYard({ hz, tuning: { sprintSpeed: 8 } });
  for (const side of [-7, 7]) {
    addCube(1, 8, at(side, 4, 0), { kind: 'fixed' });
    addCube(1, 8, at(0, 4, side), { kind: 'fixed' });
  }
  for (let i = 0; i < 30; i++) {
    const size = 0.1 + 0.3 * random();
    const shape = Desc[['ball', 'cuboid', 'cone', 'cylinder'][i % 4]](size, size, size);
    add(shape.setDensity(100), at(5 * random() - 2.5, 2 + 0.3 * i, 5 * random() - 2.5));
  }
  const speeds = Array.from({ length: 30 }).flatMap(() => {
    Object.assign(body.input, { forward: 1, sprint: random() < 0.5 });
    body.input.yaw += 3 * random() - 1.5;
    return run(0.5, () => Math.hypot(body.velocity.x, body.velocity.y, body.velocity.z));
  });
  // A sprint over a prop that was kicked from a sprint could reach 8 + 1.5 * 8.
  expect(Math.max(...speeds)).toBeLessThan(20);
  expect(body.pinnedBy).toBeNull();
});
