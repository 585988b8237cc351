// The summit's cubes, and how its ground looks, feels and sounds.

import { Raycaster, Vector3 } from 'three';
import { KINDS } from '../web/playground/scenes/summit/cubes.js';
import { onGround } from '../web/playground/scenes/summit/land.js';
import { beside, COURT, FINISH, SPAWN } from '../web/playground/scenes/summit/map.js';
import { openSummit, UPRIGHT } from './fixtures/summit-player.js';

const DOWN = new Vector3(0, -1, 0);

let game, body;
beforeAll(async () => ({ body } = game = await openSummit()), 30_000);
afterAll(() => game.cubes.dispose());
afterEach(() => game.tidyCubes());

const placeOf = ({ prop }) => new Vector3().copy(prop.rigidBody.translation());
const cubeOf = (kind) => game.cubes.all.find((cube) => cube.kind === kind);

/** Sets a cube down on the court's clear aisle, with the player 3 m south of it. */
function face(kind) {
  const cube = cubeOf(kind);
  cube.prop.teleport({ ...beside(COURT, 0, 3), y: 0.06 + kind.side / 2 }, UPRIGHT);
  game.begin('thirdPerson', game.station('Cubes'));
  return cube;
}

test('left alone, every cube stays where it was put, and falls asleep', () => {
  game.begin('thirdPerson', SPAWN);
  game.wait(4);
  for (const cube of game.cubes.all) {
    expect(placeOf(cube).distanceTo(cube.home)).toBeLessThan(0.25);
    expect(cube.prop.rigidBody.isSleeping()).toBe(true);
  }
});

test('the heavier a cube, the less a run moves it, and the heaviest stops the runner', () => {
  const travels = KINDS.map((kind) => {
    const cube = face(kind);
    const from = placeOf(cube);
    game.hold({ forward: 1 });
    game.wait(1);
    return placeOf(cube).distanceTo(from);
  });
  expect(travels).toEqual(travels.toSorted((a, b) => b - a));
  expect(travels[1]).toBeGreaterThan(1.5);
  expect(travels[2]).toBeGreaterThan(0.3);
  expect(travels[3]).toBeLessThan(0.1);
  expect(body.feet.z).toBeGreaterThan(COURT.z + 3 + KINDS[3].side / 2);
});

test.each([
  ['turf', () => onGround(-8, 22)],
  ['the path', () => onGround(-28, -32)],
  ['the tower’s roof', () => FINISH.feet],
])('a cube that is dropped on %s rests where the player would', (_, place) => {
  const cube = cubeOf(KINDS[0]);
  cube.prop.teleport({ ...place(), y: place().y + 1 });
  game.wait(3);
  const middle = placeOf(cube);
  expect(middle.distanceTo(place())).toBeLessThan(2);
  expect(game.ray(middle, DOWN).distance).toBeCloseTo(cube.kind.side / 2, 1);
});

test('a cube that falls off the island comes back to its place', () => {
  const cube = cubeOf(KINDS[1]);
  cube.prop.teleport({ x: 60, y: 0, z: 60 });
  game.wait(4);
  expect(placeOf(cube).distanceTo(cube.home)).toBeLessThan(0.5);
});

test('a cube can be locked on to, and does not push the camera in', () => {
  const cube = face(KINDS[3]);
  const camera = game.world.addCamera({ body, yaw: 0, targets: game.scene.targets });
  expect(camera.lockOn()).toBe(cube.prop.solids[0]);
  camera.release();

  game.wait(2);
  const free = new Vector3().copy(camera.position);
  cube.prop.teleport(free.clone().lerp(body.eye, 0.4));
  game.wait(0.1);
  expect(free.distanceTo(camera.position)).toBeLessThan(0.01);
  camera.remove();
});

test('the ground is drawn just where it is solid', () => {
  for (let i = 0; i < 20; i++) {
    const origin = new Vector3(-22.3 + 0.37 * i, 40, 30.4 - 2.93 * i);
    const [drawn] = new Raycaster(origin, DOWN).intersectObject(game.level.ground);
    const ray = { origin: drawn.point.clone().setY(drawn.point.y + 0.01), direction: DOWN };
    expect(game.world.castRay(ray).distance).toBeCloseTo(0.01, 3);
  }
});

test.each([
  ['grass', () => onGround(-8, 22)],
  ['stone', () => SPAWN.feet],
  ['metal', () => cubeOf(KINDS[3]).home],
  ['wood', () => cubeOf(KINDS[2]).home],
])('a landing sounds of %s', (surface, place) => {
  game.begin('thirdPerson', { feet: { ...place(), y: place().y + 3 } });
  const landing = () => body.events.find(({ type }) => type === 'land');
  game.holdUntil({}, landing);
  expect(game.scene.surfaceOf(landing())).toBe(surface);
});

test('a fall keeps the clock running, and the station menu stops it', () => {
  game.begin('thirdPerson', { feet: beside(COURT, 0, -8) });
  game.holdUntil({ forward: 1 }, () => game.run.isRunning);
  body.teleport({ x: 60, y: 0, z: 60 });
  game.holdUntil({}, () => body.feet.y < game.scene.respawnBelow);
  game.begin('thirdPerson', SPAWN);
  expect(game.run.isRunning).toBe(true);
  game.begin('thirdPerson', game.station('Tower stair'));
  expect(game.run.isRunning).toBe(false);
});

test('the star is won once with no clock running, too', () => {
  game.begin('thirdPerson', { feet: beside(FINISH.feet, 3.5, 0) });
  for (const x of [0, 3.5, 0]) game.runTo(beside(FINISH.feet, x, 0));
  expect(game.cues).toEqual(['finish']);
});
