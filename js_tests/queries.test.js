// Shape casts, overlaps and closest points, through the public API.
import { distance } from '../wasm_tests/support/scene.js';
import { about, expectNear, SLOP, vec } from '../wasm_tests/support/stage.js';
import { createWorld } from '../web/core/index.js';

const ALONG = { origin: vec(-5), direction: vec(7) };
const LYING = about('z', Math.PI / 2);
const expectAt = (point, wanted) => expect(distance(point, wanted)).toBeLessThan(SLOP);

let world, cylinder, body, box, sphere;

// A row along x. Each solid is 2 m across.
beforeEach(async () => {
  world = await createWorld();
  box = world.addBox({ position: vec(10), size: vec(2, 2, 2) });
  sphere = world.addSphere({ position: vec(15), radius: 1, layer: 4 });
  cylinder = world.addCylinder({ position: vec(), radius: 1, height: 2 });
  body = world.addBody({ feet: vec(5, -0.9), tuning: { radius: 0.3, height: 1.8 } });
});
afterEach(() => world.dispose());

function expectFound(hits, things) {
  expect(hits).toHaveLength(things.length);
  hits.forEach((hit, i) => expect(hit.solid ?? hit.body).toBe(things[i]));
}

describe.each([
  ['castRay', {}, 0],
  ['castSphere', { radius: 0.2 }, 0.2],
  ['castCapsule', { radius: 0.2, height: 1 }, 0.2],
  ['castCapsule', { radius: 0.2, height: 1, rotation: LYING }, 0.5],
])('%s %j', (name, shape, reach) => {
  const cast = (options) => world[name]({ ...ALONG, ...shape, ...options });

  test('lists all in its way, nearest first', () => {
    const hits = cast({ all: true });
    expectFound(hits, [cylinder, body, box, sphere]);
    [4, 9.7, 14, 19].forEach((wanted, i) => {
      expectNear(hits[i].distance, wanted - reach);
      expectNear(hits[i].point.x, wanted - 5);
      expectAt(hits[i].normal, vec(-1));
    });
  });

  test('heeds ignore, mask and maxDistance', () => {
    expectFound(cast({ all: true, ignore: body }), [cylinder, box, sphere]);
    expectFound(cast({ all: true, mask: 6 }), [body, sphere]);
    expectFound(cast({ all: true, maxDistance: 10 }), [cylinder, body]);
    expect(cast({ maxDistance: 3.99 - reach })).toBeNull();
  });

  test('reports what it starts in, even on its way out', () => {
    const hit = cast({ origin: vec(10.9) });
    expectFound([hit], [box]);
    expect(hit.distance).toBe(0);
    expect(hit.depth).toBeGreaterThan(0.1 - SLOP);
  });

  test('is exact from 90 km', () => {
    expectNear(cast({ origin: vec(-90000) }).distance, 89999 - reach);
  });
});

describe.each([
  ['box', 10],
  ['cylinder', 0],
])('on the top edge of a %s', (_, x) => {
  test('a falling sphere gets the top as its face', () => {
    const hit = world.castSphere({ origin: vec(x, 5, 1.3), direction: vec(0, -1), radius: 0.5 });
    expectAt(hit.normal, vec(0, 0.8, 0.6));
    expectAt(hit.faceNormal, vec(0, 1));
  });

  test('a sphere that all but squarely meets the side gets the side', () => {
    const hit = world.castSphere({
      origin: vec(x, 1.14, 5),
      direction: vec(0, 0, -1),
      radius: 0.5,
    });
    expectAt(hit.normal, vec(0, 0.28, 0.96));
    expectAt(hit.faceNormal, vec(0, 0, 1));
  });
});

test('an overlap lists what it touches, with depths', () => {
  const hits = world.overlapSphere({ position: vec(2.5), radius: 2.5 });
  expect(hits).toHaveLength(2);
  expectNear(hits.find((hit) => hit.solid === cylinder).depth, 1);
  expectNear(hits.find((hit) => hit.body === body).depth, 0.3);
  expectFound(world.overlapSphere({ position: vec(2.5), radius: 2.5, ignore: body }), [cylinder]);

  const capsule = { position: vec(2.5), radius: 0.2, height: 3.2 };
  expectFound(world.overlapCapsule(capsule), []);
  expectFound(world.overlapCapsule({ ...capsule, rotation: LYING }), [cylinder]);
});

test('the closest point is on the surface', () => {
  const rim = world.closestPoint({ position: vec(0, 5, 4) });
  expectAt(rim.point, vec(0, 1, 1));
  expectNear(rim.distance, 5);
  expectAt(world.closestPoint({ position: vec(6) }).point, vec(5.3));
  expectAt(world.closestPoint({ position: vec(6), ignore: body }).point, vec(9));
  expect(world.closestPoint({ position: vec(7), maxDistance: 1.6 })).toBeNull();
});

test.each([
  ['radius', 0, RangeError],
  ['radius', NaN, RangeError],
  ['radius', undefined, TypeError],
  ['height', 0.3, RangeError],
  ['all', 1, TypeError],
  ['ignore', {}, TypeError],
  ['mask', 1.5, RangeError],
  ['maxDistance', -1, RangeError],
  ['direction', vec(), RangeError],
  ['origin', null, TypeError],
  ['position', vec(), TypeError],
])('a cast refuses %s: %p', (name, value, type) => {
  const cast = () => world.castCapsule({ ...ALONG, radius: 0.2, height: 1, [name]: value });
  expect(cast).toThrow(type);
  expect(cast).toThrow(name);
});

test('nearbyTriangles gives the triangles in reach of a body, as they were given', async () => {
  const world = await createWorld();
  const near = [0, 0, 0, 1, 0, 0, 0, 0, 1];
  const far = near.map((value) => value + 5);
  world.addMesh({ positions: [...near, ...far], position: { x: 1000, y: 0, z: 0 } });
  world.addMesh({ positions: near, position: { x: 1000, y: 1, z: 0 }, layer: 4 });
  world.addSphere({ position: { x: 1000, y: 1, z: 1 }, radius: 0.5 });
  const body = world.addBody({ feet: { x: 1000, y: 0, z: 0 }, collidesWith: 1 });

  const wanted = near.map((value, i) => expect.closeTo(value + (i % 3 === 0 ? 1000 : 0), 5));
  expect([...body.nearbyTriangles()]).toEqual(wanted);
  body.teleport({ x: 0, y: 0, z: 0 });
  expect(body.nearbyTriangles()).toHaveLength(0);
});
