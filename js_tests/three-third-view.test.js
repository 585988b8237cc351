// What a third-person view draws: a steady picture, with its near plane in the open.

import { presets } from 'surefoot';
import { Vector3 } from 'three';
import { jitterOf, SCREEN_WIDTH, uneven } from './fixtures/jitter.js';
import { openYard } from './fixtures/third-person-yard.js';

const { cameraRadius } = presets.thirdPerson;

const cornersOf = (camera) =>
  [-1, 1].flatMap((x) => [-1, 1].map((y) => new Vector3(x, y, -1).unproject(camera)));
const reachOf = (camera) =>
  Math.max(...cornersOf(camera).map((corner) => corner.distanceTo(camera.position)));

/** Orbits steadily during a run, and measures the shake of a point that circles as the hand does. */
async function shakeAt(hz, rate, { isBlended = true } = {}) {
  const { world, camera, input, held, stepper } = await openYard({ rate });
  const speed = 2;
  held.forward = 1;
  const track = [];
  for (let frame = 0, time = 0; time < 3; frame++) {
    const dt = uneven(hz)(frame);
    time += dt;
    input.yaw += speed * dt;
    stepper.update(dt);
    if (!isBlended) world.draw(1);
    const point = new Vector3(-Math.sin(speed * time), 0, -Math.cos(speed * time));
    const { x } = point.multiplyScalar(20).project(camera);
    if (time > 1.5) track.push({ time, x: (x * SCREEN_WIDTH) / 2 });
  }
  return jitterOf(track);
}

describe.each([null, 30, 60, 144])('at a step rate of %s', (rate) => {
  test.each([30, 60, 75, 144, 240])('an orbit is steady at %i Hz', async (hz) => {
    expect(await shakeAt(hz, rate)).toBeLessThan(0.5);
  });
});

test('the measure sees the jitter of an orbit that is not blended', async () => {
  // A tick is 0.033 rad, or 25 pixels.
  expect(await shakeAt(144, 60, { isBlended: false })).toBeGreaterThan(8);
});

test('a moving target is drawn between its ticks', async () => {
  const { world, player, addTarget, play } = await openYard({ rate: 30 });
  const target = addTarget(0, -8);
  let x = 0;
  world.listen({ beforeStep: (dt) => target.moveTo({ x: (x += 3 * dt), y: 0.5, z: -8 }) });
  player.toggleLock();
  play(0.5);
  const places = [];
  play(0.5, () => places.push(player.targetPoint.x), 120);
  places.slice(1).forEach((place, i) => expect(place - places[i]).toBeCloseTo(3 / 120, 5));
});

describe('the near plane', () => {
  test.each([
    [50, 1, 1],
    [110, 32 / 9, 0.1],
    [170, 0.4, 0.1],
  ])(
    'fits the radius at a fov of %i, an aspect of %f and a near of %f',
    async (fov, aspect, near) => {
      const { camera, held, body, player, play } = await openYard({ effects: { fovKick: 5 } });
      Object.assign(camera, { fov, aspect, near }).updateProjectionMatrix();
      const unkicked = camera.projectionMatrix.elements[5];
      Object.assign(held, { forward: 1, sprint: true });
      play(1);
      expect(body.fovKick).toBeGreaterThan(0);
      expect(camera.projectionMatrix.elements[5]).toBeLessThan(unkicked);
      expect(reachOf(camera)).toBeLessThanOrEqual(cameraRadius);
      expect(reachOf(camera)).toBeGreaterThan(cameraRadius / 2);

      player.setView('firstPerson');
      expect([camera.near, camera.fov]).toEqual([near, fov]);
    },
  );

  test('is left alone if it fits', async () => {
    const { camera, play } = await openYard();
    Object.assign(camera, { near: 0.01 }).updateProjectionMatrix();
    play(0.1);
    expect(camera.near).toBe(0.01);
  });

  test('is in no pillar on any frame of a fast spin between slow ticks', async () => {
    const { camera, input, box, play } = await openYard({ rate: 20 });
    const pillars = [1, 2].map((angle) => [4.2 * Math.sin(angle), 4.2 * Math.cos(angle)]);
    for (const [x, z] of pillars) box([x, 4, z], [0.4, 8, 0.4]);
    const isInPillar = ({ x, z }) =>
      pillars.some((at) => Math.max(Math.abs(x - at[0]), Math.abs(z - at[1])) < 0.2);
    let framesInside = 0;
    play(
      10,
      (dt) => {
        input.yaw += 15 * dt;
        framesInside += cornersOf(camera).some(isInPillar);
      },
      240,
    );
    expect(framesInside).toBe(0);
  });
});

test('the figure fades as a wall crowds the camera, unless the camera ignores its layer', async () => {
  const opacityWith = async (options) => {
    const { player, box, play } = await openYard(options);
    box([0, 4, 1.2], [8, 8, 1], { layer: 8 });
    play(0.1);
    return player.opacity;
  };
  expect(await opacityWith({})).toBe(0);
  expect(await opacityWith({ cameraCollidesWith: 1 })).toBe(1);
});
