import { createStepper, createWorld } from 'surefoot';
import { addObject, createPlayer } from 'surefoot/three';
import { BoxGeometry, Group, Mesh, PerspectiveCamera, Vector3 } from 'three';
import { createRandom } from '../test_support/random.js';

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => world.dispose());

/** 8 m square, with its top at y = 0. */
const createDeck = () => new Mesh(new BoxGeometry(8, 1, 8).translate(0, -0.5, 0));
const heightAt = (x, z) =>
  world.castRay({ origin: { x, y: 50, z }, direction: { x: 0, y: -1, z: 0 }, mask: 1 })?.point.y;

test.each([
  [2, 3, 0.5],
  [-2, 3, 0.5],
  [-2, -3, -0.5],
  [2, 0, 0.5],
  [0, 3, 0.5],
])('scaled by %f, %f, %f and sheared, it stays where it is drawn', (...scale) => {
  const mesh = new Mesh(new BoxGeometry(1, 2, 3).translate(1, 2, 3));
  mesh.rotation.set(0.3, 0.4, 0.5);
  const scaled = new Group().add(mesh);
  scaled.scale.set(...scale);
  const carrier = new Group().add(scaled).translateX(7).rotateZ(1);
  const added = addObject(world, scaled, { moving: true });
  addObject(world, mesh, { moving: true, layer: 4 });

  carrier.position.set(-5, 6, 20);
  carrier.rotation.set(1, -2, 0.5);
  const untouched = JSON.stringify([carrier.matrix, scaled.matrixWorld, mesh.matrixWorld]);
  world.step(1 / 60);
  expect(JSON.stringify([carrier.matrix, scaled.matrixWorld, mesh.matrixWorld])).toBe(untouched);

  carrier.updateMatrixWorld();
  for (let i = 0; i < 8; i++) {
    const position = mesh.localToWorld(mesh.getVertexPosition(i, new Vector3()));
    const [outer, inner] = [1, 4].map((mask) => world.closestPoint({ position, mask }));
    expect(Math.max(outer.distance, inner.distance)).toBeLessThan(1e-4);
    expect(added.objectOf(outer)).toBe(mesh);
  }
});

describe.each([
  [null, 144, 0.5],
  [60, 60, 0],
  [60, 144, 0],
  [60, 45, 0.5],
  [30, 240, 0.5],
])('at rate %s, with %i Hz frames uneven by %f', (rate, hz, unevenness) => {
  /** Rides for two seconds. Returns what each tick and frame showed, after a settling time. */
  function ride(animate) {
    const random = createRandom('frames');
    const deck = createDeck();
    const camera = new PerspectiveCamera();
    addObject(world, deck, { moving: true });
    const { body } = createPlayer(world, { camera, feet: { x: 2, y: 0, z: 0 } });
    const [speeds, places, yaws] = [[], [], []];
    let time = 0;
    const afterTick = () =>
      time > 0.5 && speeds.push(new Vector3().copy(body.groundVelocity).length());
    const stepper = createStepper(world, { rate, afterTick });
    while (time < 2) {
      const dt = (1 + random(-1, 1) * unevenness) / hz;
      animate(deck, (time += dt));
      stepper.update(dt);
      if (time < 0.5) continue;
      places.push(deck.worldToLocal(camera.position.clone()));
      yaws.push(camera.rotation.y - deck.rotation.y);
    }
    const wander = Math.max(...places.map((place) => place.distanceTo(places[0])));
    return { speeds, wander, yaws };
  }

  test('a shuttle has a steady speed, and its rider is still against it', () => {
    const { speeds, wander } = ride((deck, time) => deck.position.set(4 * time, 3 * time, 0));
    expect(Math.min(...speeds)).toBeCloseTo(5, 4);
    expect(Math.max(...speeds)).toBeCloseTo(5, 4);
    expect(wander).toBeLessThan(1e-4);
  });

  test('a turntable turns the camera with it, one tick behind', () => {
    const { wander, yaws } = ride((deck, time) => (deck.rotation.y = 2 * time));
    // At 30 Hz, the chord of a tick strays 2 * (2 / 30) ** 2 / 8 = 1.1 mm from the arc.
    expect(wander).toBeLessThan(0.0015);
    const behind = rate ? 2 / rate : 0;
    expect(Math.min(...yaws)).toBeCloseTo(-behind, 4);
    expect(Math.max(...yaws)).toBeCloseTo(-behind, 4);
  });
});

test('motion made in onTick belongs to that tick', () => {
  const deck = createDeck();
  addObject(world, deck, { moving: true });
  const stepper = createStepper(world, { rate: 10, onTick: () => (deck.position.y += 1) });
  const heights = [0.15, 0.02, 0.16].map((dt) => (stepper.update(dt), heightAt(0, 0)));
  expect(heights).toEqual([1, 1, 3].map((y) => expect.closeTo(y, 4)));
});

test.each([null, 60])('a teleported object carries no one, at rate %s', (rate) => {
  const deck = createDeck();
  const added = addObject(world, deck, { moving: true });
  const body = world.addBody();
  const stepper = createStepper(world, { rate });
  stepper.update(0.11);
  deck.position.x = 3;
  added.teleport();
  expect(heightAt(6.9, 0)).toBeCloseTo(0, 4);
  stepper.update(0.11);
  expect(body.feet.x).toBeCloseTo(0, 4);

  deck.position.x = 4;
  for (let i = 0; i < 2; i++) stepper.update(0.11);
  expect(body.feet.x).toBeCloseTo(1, 4);
});

test('teleporting one object of a level leaves the others to travel', () => {
  const decks = [createDeck(), createDeck().translateZ(20)];
  for (const deck of decks) deck.userData.surefoot = 'moving';
  const level = addObject(world, new Group().add(...decks));
  const riders = [0, 20].map((z) => world.addBody({ feet: { x: 0, y: 0, z } }));
  world.step(0.1);
  for (const deck of decks) deck.position.x = 1;
  level.teleport(decks[0]);
  world.step(0.1);
  expect(riders.map(({ feet }) => feet.x)).toEqual([0, 1].map((x) => expect.closeTo(x, 4)));
});

test('a pose that is not finite is named, until the object is removed', () => {
  const deck = Object.assign(createDeck(), { name: 'Lift' });
  const added = addObject(world, deck, { moving: true });
  deck.position.y = NaN;
  expect(() => world.step(0.1)).toThrow(/pose of mesh "Lift" must be finite.*NaN/);
  expect(heightAt(0, 0)).toBeCloseTo(0, 4);
  added.remove();
  world.step(0.1);
  expect(heightAt(0, 0)).toBeUndefined();
  expect(() => added.teleport()).toThrow(/has been removed/);
});

test('moving must be a boolean, and only what moves can teleport', () => {
  expect(() => addObject(world, createDeck(), { moving: 1 })).toThrow(/moving must be true or/);
  expect(() => addObject(world, createDeck()).teleport()).toThrow(/needs something moving/);
});

test('a player can be told not to turn with the ground', () => {
  const deck = createDeck();
  const camera = new PerspectiveCamera();
  addObject(world, deck, { moving: true });
  const { body } = createPlayer(world, { camera, turnWithGround: false });
  world.step(0.1);
  deck.rotation.y = 0.2;
  world.step(0.1);
  expect([body.turned, camera.rotation.y]).toEqual([expect.closeTo(0.2, 4), 0]);
});
