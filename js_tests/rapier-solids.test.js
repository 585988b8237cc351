// Rigid bodies as solids: their shapes, following, stepping, removal and bad input.
import { Object3D } from 'three';
import { createStepper, createWorld } from '../web/core/index.js';
import { createProps } from '../web/rapier/index.js';
import { GRAVITY, RAPIER, at, createYard } from './fixtures/rapier-yard.js';

const { ColliderDesc: Desc, RigidBodyDesc } = RAPIER;
const QUARTER_TURN = { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 };
const OCTAHEDRON = new Float32Array([1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1]);
const RAMP = [new Float32Array([-1, 0, -1, -1, 0, 1, 1, 1, 0]), new Uint32Array([0, 1, 2])];

const rayDown = (world, x, z = 5) =>
  world.castRay({ origin: at(x, 50, z), direction: at(0, -1, 0) });

describe('shapes', () => {
  // How high each is over its centre, a quarter of a metre along x.
  test.each([
    ['cuboid', Desc.cuboid(1, 0.5, 2), 0.5],
    ['round cuboid', Desc.roundCuboid(0.2, 0.5, 2, 0.1), 0.6],
    ['ball', Desc.ball(0.65), 0.6],
    ['capsule', Desc.capsule(1, 0.65), 1.6],
    ['cylinder', Desc.cylinder(0.5, 1), 0.5],
    ['round cylinder', Desc.roundCylinder(0.5, 1, 0.1), 0.6],
    ['cone', Desc.cone(0.5, 1), 0.25],
    ['round cone', Desc.roundCone(0.5, 1, 0.1), 0.25 + 0.1 * Math.SQRT2],
    ['convex hull', Desc.convexHull(OCTAHEDRON), 0.75],
    ['round convex hull', Desc.roundConvexHull(OCTAHEDRON, 0.1), 0.75 + 0.1 * Math.SQRT2],
    ['trimesh', Desc.trimesh(...RAMP), 0.625],
  ])('a %s is where Rapier has it', async (_, collider, height) => {
    const { world, add } = await createYard();
    add(collider, at(0, 10, 5));
    expect(rayDown(world, 0.25).point.y).toBeCloseTo(10 + height, 1.8);
  });

  test('colliders keep their offsets as the body turns, and sensors are left out', async () => {
    const { world, props, add } = await createYard();
    const arm = Desc.cuboid(0.1, 1, 0.1).setTranslation(0, 3, 0).setRotation(QUARTER_TURN);
    const options = { layer: 8, userData: 'hammer' };
    const prop = add([Desc.ball(0.5), arm, Desc.ball(5).setSensor(true)], at(0, 10, 5), options);
    expect(prop.solids.map(({ kind, layer, userData }) => [kind, layer, userData])).toEqual([
      ['sphere', 8, 'hammer'],
      ['box', 8, 'hammer'],
    ]);
    expect(rayDown(world, 0.9).point.y).toBeCloseTo(13.1, 4);

    prop.teleport(at(0, 10, 5), QUARTER_TURN);
    expect(rayDown(world, -3).point.y).toBeCloseTo(11, 4);
    expect(props.propOf(rayDown(world, -3).solid)).toBe(prop);
    expect(props.propOf(world.addSphere({ position: at(0, 0, 0), radius: 1 }))).toBeNull();
    expect(props.propOf(null)).toBeNull();
  });

  test('a compound gives a solid for each piece', async () => {
    const { world, add } = await createYard();
    const pieces = [new RAPIER.Ball(0.5), new RAPIER.ConvexPolyhedron(OCTAHEDRON)];
    const turns = [QUARTER_TURN, QUARTER_TURN];
    const compound = new RAPIER.Compound(pieces, [at(0, 0, 0), at(3, 0, 0)], turns);
    add(new Desc(compound).setTranslation(0, 1, 0), at(0, 10, 5));
    expect(rayDown(world, 0).point.y).toBeCloseTo(11.5, 4);
    expect(rayDown(world, 3.25).point.y).toBeCloseTo(11.75, 4);
  });
});

describe('following', () => {
  test.each([
    [null, 144],
    [null, 10],
    [60, 144],
    [120, 30],
  ])('at rate %p and %i frames a second, Rapier keeps the same time', async (rate, fps) => {
    const { world, addCube } = await createYard({ gravity: 0 });
    const object = new Object3D();
    addCube(1, 1, at(0, 10, 5), { object }).rigidBody.setLinvel(at(3, 0, 0), true);
    const stepper = createStepper(world, { rate });
    const lag = rate === null ? 0 : 1 / rate;
    for (let frame = 1; frame <= fps; frame++) {
      stepper.update(1 / fps);
      expect(object.position.x).toBeCloseTo(3 * Math.max(frame / fps - lag, 0), 3);
    }
    expect(rayDown(world, 3.49).point.y).toBeCloseTo(10.5, 4);
    expect(rayDown(world, 3.51).point.y).toBeCloseTo(0, 4);
  });

  test('a step of chosen bodies leaves Rapier alone', async () => {
    const { world, body, addCube } = await createYard();
    const { rigidBody } = addCube(1, 1, at(0, 10, 5));
    world.step(0.1, { bodies: [body] });
    expect(rigidBody.linvel().y).toBe(0);
    world.step(0.1);
    expect(rigidBody.linvel().y).toBeCloseTo(-0.1 * GRAVITY, 4);
  });

  test("the game's own step function can read collisions and remove bodies", async () => {
    const { world, physics, props: first, body } = await createYard();
    first.dispose();
    const queue = new RAPIER.EventQueue(true);
    const bomb = physics.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 1, 0));
    const shape = Desc.cuboid(0.5, 0.5, 0.5).setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    physics.createCollider(shape, bomb);
    function step() {
      physics.step(queue);
      queue.drainCollisionEvents((a, b, hasBegun) => hasBegun && physics.removeRigidBody(bomb));
    }
    const props = createProps(world, physics, { step });
    const prop = props.add(bomb);
    props.addCharacter(body);
    body.teleport(at(0, 1.502, 0));
    for (let i = 0; i < 30; i++) world.step(1 / 60);
    expect(prop.isRemoved).toBe(true);
  });

  test('a kinematic body carries a rider', async () => {
    const { body, addCube, run } = await createYard({ feet: at(0, 1.002, 0) });
    const { rigidBody } = addCube(1, 1, at(0, 0.5, 0), { kind: 'kinematicVelocityBased' });
    rigidBody.setLinvel(at(2, 1, 0), true);
    run(2);
    expect(body.feet.x).toBeCloseTo(4, 2);
    expect(body.feet.y).toBeCloseTo(3, 2);
  });

  test.each([
    ['teleport', (prop) => prop.teleport(at(20, 0.5, 0))],
    ['setTranslation', ({ rigidBody }) => rigidBody.setTranslation(at(20, 0.5, 0), true)],
  ])('%s moves a prop without its rider', async (_, move) => {
    const { world, body, addCube, run } = await createYard({ feet: at(0, 1.002, 0) });
    const prop = addCube(50, 1, at(0, 0.5, 0));
    run(0.5);
    move(prop);
    run(1);
    expect(rayDown(world, 20, 0).solid).toBe(prop.solids[0]);
    expect(Math.hypot(body.feet.x, body.feet.y)).toBeLessThan(0.01);
  });

  test('a sleeping prop is not read', async () => {
    const { addCube, run } = await createYard();
    const { rigidBody } = addCube(1, 1, at(0, 0.5, 5));
    run(4);
    rigidBody.translation = () => {
      throw new Error('it was read');
    };
    expect(() => run(1)).not.toThrow();
    rigidBody.wakeUp();
    expect(() => run(1)).toThrow('it was read');
  });

  test("a prop that falls past the world's edge stops nothing", async () => {
    const { addCube, run } = await createYard();
    const { rigidBody } = addCube(1, 1, at(0, 0.5, 5));
    rigidBody.setTranslation(at(0, -2e6, 0), true);
    expect(() => run(0.1)).not.toThrow();
  });
});

describe('removal', () => {
  test.each([0.5, 4])('a body removed from Rapier after %d s drops its rider', async (wait) => {
    const { physics, props, body, addCube, run } = await createYard({ feet: at(0, 1.002, 0) });
    const prop = addCube(50, 1, at(0, 0.5, 0));
    run(wait);
    physics.removeRigidBody(prop.rigidBody);
    const heir = addCube(50, 1, at(9, 0.5, 0)); // takes over the handle's slot
    run(1);
    expect([prop.isRemoved, prop.solids[0].isRemoved, heir.isRemoved]).toEqual([true, true, false]);
    expect(props.propOf(prop.solids[0])).toBeNull();
    expect(body.feet.y).toBeCloseTo(0, 2);
  });

  test('a prop or a character can go in the middle of a push', async () => {
    const { physics, body, addCube, run } = await createYard();
    const [near, far] = [-1, -6].map((z) => addCube(50, 1, at(0, 0.5, z)).rigidBody);
    body.input.forward = 1;
    run(0.5);
    physics.removeRigidBody(near);
    run(1.5);
    expect(far.linvel().z).toBeLessThan(-1);
    body.remove();
    run(2);
    expect(far.linvel().z).toBeCloseTo(0, 2);
  });

  test('dispose takes the solids, leaves the rigid bodies, and stops stepping', async () => {
    const { world, props, addCube, run } = await createYard();
    const { rigidBody } = addCube(1, 1, at(0, 10, 5));
    props.dispose();
    run(1);
    expect(rayDown(world, 0)).toBeNull();
    expect(rigidBody.translation().y).toBe(10);
    expect(() => props.add(rigidBody)).toThrow('have been disposed');
    world.dispose();
    props.dispose();
  });
});

test('bad input is named, and changes nothing', async () => {
  const { world, physics, props, body, add, addCube } = await createYard();
  const place = at(0, 10, 5);
  const segment = Desc.segment(at(0, 0, 0), at(1, 0, 0));
  expect(() => add([Desc.ball(1), segment], place)).toThrow('got a Segment');
  expect(() => add(Desc.ball(1).setSensor(true), place)).toThrow('no sensor, got none');
  expect(() => addCube(1, 1, place, { layer: 0.5 })).toThrow('layer must be a whole number');
  expect(() => addCube(1, 1, place, { mesh: {} })).toThrow('add has no "mesh"');
  expect(() => addCube(1, 1, place, { object: {} })).toThrow('a position and a quaternion');
  expect(rayDown(world, 0).point.y).toBeCloseTo(0, 4);

  const prop = addCube(1, 1, place);
  expect(() => props.add(prop.rigidBody)).toThrow('already a prop');
  expect(() => prop.teleport(at(NaN, 0, 0))).toThrow('position.x must be');
  expect(prop.rigidBody.translation()).toEqual(place);

  const stranger = new RAPIER.World(place).createRigidBody(RigidBodyDesc.dynamic());
  expect(() => props.add(stranger)).toThrow('in this Rapier world');
  expect(() => props.add(prop.rigidBody.collider(0))).toThrow('in this Rapier world');
  expect(() => props.addCharacter(body, { mass: 0 })).toThrow('mass must be from');
  const outsider = (await createWorld()).addBody();
  expect(() => props.addCharacter(outsider)).toThrow('a body that is in this world');
  expect(() => createProps(world, RAPIER)).toThrow('physics must be a Rapier World');
  expect(() => createProps(physics, world)).toThrow('createWorld()');
});

test('a Rapier world is stepped by one set of props at a time', async () => {
  const { world, physics, props, body } = await createYard();
  expect(() => props.removeCharacter({ body })).toThrow('body must be');
  expect(() => createProps(world, physics)).toThrow('physics already has props');
  props.dispose();
  createProps(world, physics);
  props.dispose();
  expect(() => createProps(world, physics)).toThrow('physics already has props');
});
