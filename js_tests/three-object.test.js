import { createWorld } from 'surefoot';
import { addObject } from 'surefoot/three';
import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, Points } from 'three';

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => world.dispose());

/** 4 m square, with its top at y = 0. */
const slabGeometry = new BoxGeometry(4, 1, 4).translate(0, -0.5, 0);
const slabAt = (x) => new Mesh(slabGeometry).translateX(x);
const castDown = (x, mask) =>
  world.castRay({ origin: { x, y: 10, z: 0.5 }, direction: { x: 0, y: -1, z: 0 }, mask });

test('a scene becomes one solid, where it is drawn, and hits name its meshes', () => {
  const [left, right] = [slabAt(0), slabAt(4)];
  const level = addObject(world, new Group().add(left, right).translateY(3));

  expect(level.solids).toHaveLength(1);
  expect(castDown(0).point.y).toBeCloseTo(3, 5);
  expect(level.objectOf(castDown(0))).toBe(left);
  expect(level.objectOf(castDown(4))).toBe(right);
  expect(level.instanceIdOf(castDown(4))).toBeNull();
});

test('footsteps and contacts name the mesh underfoot', () => {
  const slabs = [slabAt(0), slabAt(4)];
  const level = addObject(world, new Group().add(...slabs));
  const body = world.addBody({ feet: { x: -1.5, y: 0, z: 0 }, tuning: { strideLength: 0.5 } });

  const trodden = new Set();
  body.input.right = 1;
  for (let i = 0; i < 75; i++) {
    world.step(1 / 60);
    const footstep = body.events.find(({ type }) => type === 'footstep');
    if (footstep) trodden.add(slabs.indexOf(level.objectOf(footstep)));
  }
  expect([...trodden]).toEqual([0, 1]);
  expect(level.objectOf(body.contacts[0])).toBe(slabs[1]);
});

test('a hit on an instance says which', () => {
  const slabs = new InstancedMesh(slabGeometry, undefined, 2);
  slabs.setMatrixAt(1, new Matrix4().makeTranslation(10, 0, 0));
  const level = addObject(world, slabs);
  expect([0, 10].map((x) => level.instanceIdOf(castDown(x)))).toEqual([0, 1]);
});

test("a miss, a jump and another object's hit are on none of its meshes", () => {
  const level = addObject(world, slabAt(0));
  addObject(world, slabAt(10));
  for (const touch of [castDown(5), castDown(10), { type: 'jump' }]) {
    expect(level.objectOf(touch)).toBeNull();
  }
  expect(() => level.objectOf(undefined)).toThrow(/touch must be a ray hit.*got undefined/);
  expect(() => level.objectOf(level.solids[0])).toThrow(/got a Solid/);
});

test('layer and userData go to the solid', () => {
  addObject(world, slabAt(0), { layer: 4, userData: 'ice' });
  expect(castDown(0, 1)).toBeNull();
  expect(castDown(0, 4).solid.userData).toBe('ice');
});

test('remove takes it out of the world, once', () => {
  const level = addObject(world, slabAt(0));
  level.remove();
  expect(castDown(0)).toBeNull();
  expect(() => level.remove()).toThrow(/has been removed/);
});

test('remove is still allowed once its world has gone', async () => {
  const other = await createWorld();
  const level = addObject(other, slabAt(0), { moving: true });
  other.dispose();
  expect(() => level.remove()).not.toThrow();
});

test.each([
  [() => addObject(world, new Group()), /must hold a mesh with triangles, got none/],
  [() => addObject(world, new Points(slabGeometry)), /must hold a mesh with triangles/],
  [() => addObject(world, { scene: slabAt(0) }), /pass gltf\.scene/],
  [() => addObject(createWorld(), slabAt(0)), /world must be the awaited result/],
  [() => addObject(world, slabAt(0), { layers: 1 }), /addObject has no "layers"/],
  [() => addObject(world, slabAt(0), { layer: 0.5 }), /layer must be a whole number, got 0.5/],
])('bad input %# throws and adds nothing', (call, message) => {
  expect(call).toThrow(message);
  expect(castDown(0)).toBeNull();
});
