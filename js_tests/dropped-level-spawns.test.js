// Where a dropped level starts its player, and which unit and way up it is taken to have.

import { createWorld, presets } from 'surefoot';
import { SphereGeometry, Vector3 } from 'three';
import { listLevels, loadLevel } from '../test_support/levels.js';
import { guessFit } from '../web/playground/scenes/level/guess-fit.js';
import { layOut } from '../web/playground/scenes/level/layout.js';
import { withoutSkybox } from '../web/playground/scenes/level/skybox.js';
import { box, cornersOf, inverted, scaled, trianglesOf, zUp } from './fixtures/dropped-levels.js';

const AS_STORED = { scale: 1, up: 'y' };
const { radius, height } = presets.firstPerson;

const YARD = box([-10, -1, -10], [10, 0, 10]);
const ROOM = inverted(box([-6, 0, -4], [6, 3, 4]));

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => world.dispose());

function layoutOf(corners, fit = AS_STORED, shape = presets.firstPerson) {
  return layOut(world, withoutSkybox(trianglesOf(corners)), fit, shape);
}

/** Checks that a body there touches nothing, stands, and can walk off in the way that it faces. */
function expectUsable({ feet, yaw }, metres) {
  const position = { ...feet, y: feet.y + height / 2 };
  expect(world.overlapCapsule({ position, radius, height })).toEqual([]);

  const body = world.addBody({ feet });
  world.step(0.1);
  expect(body.isGrounded).toBe(true);
  expect(body.height).toBe(height);
  expect(feet.distanceTo(body.feet)).toBeLessThan(0.02);

  Object.assign(body.input, { forward: 1, yaw });
  let reached = 0;
  for (let i = 0; i < 60; i++) {
    world.step(1 / 60);
    if (body.isGrounded) reached = Math.max(reached, feet.distanceTo(body.feet));
  }
  expect(reached).toBeGreaterThan(metres);
  body.remove();
}

describe('the first spawn', () => {
  const mugs = Array.from({ length: 200 }, (_, i) =>
    box([i / 100, 0.8, 0], [i / 100 + 0.1, 0.9, 0.1]),
  );
  const dome = new SphereGeometry(500, 16, 8, 0, 2 * Math.PI, 0, Math.PI / 2);

  test.each([
    ['in a closed room', ROOM],
    ['in a thick-walled room, not on its wider roof', [ROOM, box([-12, -1, -10], [12, 4, 10])]],
    ['on the floor, not on a table of mugs', [ROOM, box([-0.1, 0, -0.5], [2.2, 0.8, 0.5]), mugs]],
    [
      'on a floor wound the wrong way',
      [-5, 0, -5, 5, 0, 5, -5, 0, 5, -5, 0, -5, 5, 0, -5, 5, 0, 5],
    ],
    ['inside a cube of sky', [YARD, inverted(box([-500, -500, -500], [500, 500, 500]))]],
    ['inside a sphere of sky', [YARD, cornersOf(new SphereGeometry(500, 16, 8))]],
    ['under a dome of sky', [YARD, cornersOf(dome)]],
  ])('is %s', (_, parts) => {
    const corners = parts.flat(2);
    const { spawns, ground } = layoutOf(corners);
    expect(ground).toBe(null);
    expect(spawns[0].feet.y).toBeCloseTo(0, 1);
    world.addMesh(trianglesOf(corners));
    expectUsable(spawns[0], 3);
  });

  test('is not sealed in a solid that covers most of the ground', () => {
    const [{ feet }] = layoutOf([...YARD, ...box([-10, -0.5, -10], [10, 5, 6])]).spawns;
    expect(feet.y > 4.9 || feet.z > 6).toBe(true);
  });

  test('has room for the body that will stand there', () => {
    const hall = inverted(box([20, 0, 0], [28, 6, 8]));
    const giant = { ...presets.firstPerson, height: 4 };
    const { spawns } = layoutOf([...ROOM, ...hall], AS_STORED, giant);
    expect(Math.min(...spawns.map(({ feet }) => feet.x))).toBeGreaterThan(20);
  });

  test('is beside a model with no floor, on ground that is added', () => {
    const { spawns, ground } = layoutOf(box([0, 5, 0], [1, 6, 1]));
    expect(ground.max.y).toBeCloseTo(5, 1);
    expect(ground.distanceToPoint(spawns[0].feet)).toBeLessThan(0.02);
    expect(spawns[0].feet.z).toBeGreaterThan(1 + radius);
  });
});

test('the other spawns reach other rooms', () => {
  const other = inverted(box([30, 10, 0], [40, 13, 10]));
  const floors = layoutOf([...ROOM, ...other]).spawns.map(({ feet }) => Math.round(feet.y));
  expect(new Set(floors)).toEqual(new Set([0, 10]));
});

test('a room is not taken for the sky of its furniture', () => {
  for (const size of [3, 6]) {
    const room = trianglesOf([
      ...inverted(box([-3, 0, -3], [3, size, 3])),
      ...box([-1, 0, -1], [1, 1, 1]),
    ]);
    expect(withoutSkybox(room)).toBe(room);
  }
});

test('a level in map coordinates is brought to the origin, and one too wide is refused', () => {
  const survey = YARD.map((value, i) => value + [500_000, 0, 4_000_000][i % 3]);
  expect(layoutOf(survey).bounds.getCenter(new Vector3()).length()).toBeCloseTo(0);
  expect(() => layoutOf(YARD, { scale: 3000, up: 'y' })).toThrow('it would be 60 km wide');
});

describe('the guess of a fit', () => {
  const guess = (corners, mayBeZUp = true) => guessFit(trianglesOf(corners), { mayBeZUp });

  test.each([1, 0.01, 0.001])('finds a room in units of %f m, either way up', (scale) => {
    const stored = scaled(ROOM, 1 / scale);
    expect(guess(stored)).toEqual({ scale, up: 'y' });
    expect(guess(zUp(stored))).toEqual({ scale, up: 'z' });
    expect(layoutOf(zUp(stored), { scale, up: 'z' }).bounds.max.y).toBeCloseTo(3);
  });

  test('leaves a wide town in metres, a tall corridor Y-up, and a glTF Y-up', () => {
    const town = [...box([-1500, -1, -1500], [1500, 0, 1500]), ...box([0, 0, 0], [20, 30, 20])];
    expect(guess(town)).toEqual(AS_STORED);
    expect(guess(inverted(box([0, 0, 0], [2, 6, 30])))).toEqual(AS_STORED);
    expect(guess(zUp(ROOM), false)).toEqual(AS_STORED);
  });
});

const levels = listLevels();
(levels.length > 0 ? test : test.skip).each(
  levels.length > 0 ? levels : [{ name: 'a real level' }],
)('every spawn of $name can be walked from', async (level) => {
  const triangles = await loadLevel({ ...level, scale: 1 });
  expect(guessFit(triangles, { mayBeZUp: true })).toEqual(AS_STORED);
  const { spawns, ground } = layOut(
    world,
    withoutSkybox(triangles),
    AS_STORED,
    presets.firstPerson,
  );
  expect(ground).toBe(null);
  expect(spawns.length).toBeGreaterThan(3);

  world.addMesh(triangles);
  spawns.forEach((spawn, i) => expectUsable(spawn, i === 0 ? 3 : 1.5));
  if (level.name !== 'dungeon') return;
  for (const { feet } of spawns) {
    expect(world.castRay({ origin: feet, direction: { x: 0, y: 1, z: 0 } })).not.toBe(null);
  }
});
