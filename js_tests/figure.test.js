import { AnimationMixer, Box3, Vector3 } from 'three';
import { createWorld, presets, states } from '../web/core/index.js';
import { createCharacter } from '../web/playground/kit/character.js';
import { clips } from '../web/playground/kit/figure/clips.js';
import { createModel } from '../web/playground/kit/figure/model.js';
import { findClips } from '../web/three/animator-names.js';
import { STATE_ROWS } from '../web/three/animator-table.js';

const DT = 1 / 240;

let world, body, character;
beforeEach(async () => {
  world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 100, y: 1, z: 100 } });
  body = world.addBody();
  character = createCharacter(world, body);
});
afterEach(() => {
  character.dispose();
  world.dispose();
});

function play(seconds, read) {
  return Array.from({ length: Math.round(seconds / DT) }, () => {
    world.step(DT);
    character.update(DT);
    character.object.updateMatrixWorld();
    return read?.();
  });
}

const placeOf = (name) => character.object.getObjectByName(name).getWorldPosition(new Vector3());

test('every state has a clip of its own, which is found by its name', () => {
  const found = findClips(clips);
  expect([...found].filter(([role, clip]) => role !== clip.name)).toEqual([]);
  expect(found.size).toBe(clips.length);
  const roles = states.flatMap((state) => STATE_ROWS[state].roles ?? [state]);
  // A driven body runs or falls.
  expect(roles.filter((role) => !found.has(role))).toEqual(['driven']);
});

test.each([
  ['airJump', 'x', -1],
  ['tripleJump', 'x', -2],
  ['groundPound', 'x', -1],
  ['backflip', 'x', 1],
  ['sideFlip', 'z', -1],
])('%s turns about %s %i times, and ends upright', (name, axis, turns) => {
  const { object } = createModel();
  const clip = clips.find((clip) => clip.name === name);
  const mixer = new AnimationMixer(object);
  mixer.clipAction(clip).play();
  const { quaternion } = object.getObjectByName('hips');
  let angle = 0;
  for (let i = 0; i < 199; i++) {
    const before = quaternion.clone();
    mixer.update(clip.duration / 200);
    const turn = before.invert().multiply(quaternion);
    angle += 2 * Math.atan(turn[axis] / turn.w);
  }
  expect(angle / (2 * Math.PI)).toBeCloseTo(turns, 1);
});

test.each([
  [{ forward: 1 }, { walkSpeed: 1.3 }],
  [{ forward: 1 }, { walkSpeed: 7 }],
  [{ forward: -1 }, {}],
  [{ right: 1 }, {}],
  [{ forward: 1, sprint: true }, {}],
  [{ forward: 1, crouch: true }, {}],
  [{ forward: 1 }, { height: 1.2, crouchHeight: 0.8 }],
])('a planted foot stays put with %j and %j', (input, tuning) => {
  body.tune(tuning);
  Object.assign(body.input, input);
  play(1);
  const places = play(1, () => placeOf('footL'));
  const lowest = Math.min(...places.map(({ y }) => y));
  const slips = places
    .slice(1)
    .flatMap((place, i) => (place.y < lowest + 0.01 ? [place.distanceTo(places[i]) / DT] : []))
    .sort((a, b) => a - b);
  expect(slips.length).toBeGreaterThan(20);
  expect(slips[slips.length >> 1]).toBeLessThan(0.1 * new Vector3().copy(body.velocity).length());
});

test.each([1, -1])(
  'on a diagonal with forward %i, the clips agree on which foot is down',
  (forward) => {
    Object.assign(body.input, { forward, right: 1 });
    play(0.5);
    // A lifted foot goes 0.3 m up. Out of step, each would be half lifted all the time.
    const gaps = play(0.7, () => placeOf('footL').y - placeOf('footR').y);
    expect(Math.max(...gaps)).toBeGreaterThan(0.2);
  },
);

test.each([
  [{}, false],
  [{}, true],
  [{ height: 3, crouchHeight: 1.2 }, false],
  [{ height: 3, crouchHeight: 1.2 }, true],
])('it is as tall as a body with %j, crouching %s', (tuning, crouch) => {
  body.tune(tuning);
  body.input.crouch = crouch;
  play(0.6);
  const { min, max } = new Box3().setFromObject(character.object.children[0], true);
  expect(min.y).toBeCloseTo(0, 1);
  expect(max.y / body.height).toBeCloseTo(1, 1);
});

test('in a pull-up, its hands stay on the ledge until its hips are over it', () => {
  body.tune(presets.thirdPerson);
  world.addBox({ position: { x: 0, y: 1.45, z: -1.31 }, size: { x: 4, y: 2.9, z: 2 } });
  play(0.1);
  Object.assign(body.input, { forward: 1, jump: true });
  const forearm = character.object.getObjectByName('forearmL');
  const heights = play(2, () => {
    const isPulling = body.state === 'mantle' && placeOf('hips').y < 2.9;
    return isPulling ? [forearm.localToWorld(new Vector3(0, -0.24, 0)).y] : [];
  }).flat();
  expect(heights.length * DT).toBeGreaterThan(0.2);
  // It takes the blend's 0.08 s for the hands to be wholly the mantle's.
  for (const y of heights.slice(0.08 / DT + 1)) expect(Math.abs(y - 2.9)).toBeLessThan(0.08);
});

test('it is one draw call, and a faded one lays down its depth first', () => {
  const drawn = () =>
    character.object
      .getObjectsByProperty('isSkinnedMesh', true)
      .filter(({ visible }) => visible)
      .sort((a, b) => a.renderOrder - b.renderOrder)
      .map(({ material }) => [material.colorWrite, material.depthWrite, material.opacity]);
  expect(drawn()).toEqual([[true, true, 1]]);
  character.opacity = 0.4;
  expect(drawn()).toEqual([
    [false, true, 1],
    [true, false, 0.4],
  ]);
});

describe('the shadow', () => {
  /** Its corners that show. */
  function shadowPoints() {
    play(DT);
    const mesh = character.object.children[1];
    const { position, grounded } = mesh.geometry.attributes;
    return [...grounded.array].flatMap((shows, i) =>
      shows && mesh.visible
        ? [mesh.localToWorld(new Vector3().fromBufferAttribute(position, i))]
        : [],
    );
  }

  test('lies along a slope, straight below', () => {
    const size = { x: 20, z: 20 };
    world.addHeightfield({ size, columns: 2, rows: 2, heights: (x) => 6 + x / 2 });
    body.teleport({ x: 2, y: 15, z: 1 });
    const points = shadowPoints();
    expect(points).toHaveLength(81);
    for (const { x, y } of points) expect(y).toBeCloseTo(6 + x / 2, 1);
    expect(points[40]).toMatchObject({ x: expect.closeTo(2, 1), z: expect.closeTo(1) });
  });

  test("stops at a platform's edge, and is gone over nothing", () => {
    world.addBox({ position: { x: -1, y: 2, z: 0 }, size: { x: 2, y: 2, z: 2 } });
    body.teleport({ x: -0.05, y: 5, z: 0 });
    const points = shadowPoints();
    expect(points).toHaveLength(45);
    expect(points.filter(({ x, y }) => x > 0 || Math.abs(y - 3) > 0.02)).toEqual([]);
    body.teleport({ x: 80, y: 5, z: 0 });
    expect(shadowPoints()).toEqual([]);
  });

  test('is not on a one-way platform that the body is still passing through', () => {
    body.tune(presets.sideScroller);
    const size = { x: 4, y: 0.2, z: 4 };
    world.addBox({ position: { x: 0, y: 2, z: 0 }, size, traits: { oneWay: true } });
    body.teleport({ x: 0, y: 1.8, z: 0 });
    expect(shadowPoints()[40].y).toBeCloseTo(0, 1);
  });
});
