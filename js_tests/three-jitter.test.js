// Circles a pillar while facing it, and measures how much the pillar shakes on the screen.

import { createStepper, createWorld } from 'surefoot';
import { createPlayer } from 'surefoot/three';
import { PerspectiveCamera, Vector3 } from 'three';
import { even, jitterOf, SCREEN_WIDTH, uneven } from './fixtures/jitter.js';

const RADIUS = 3;
const SPEED = 5;
/** Seconds in which the body gets up to speed. */
const RUN_UP = 0.5;

/**
 * The pillar's place across the screen, in pixels, on each frame of one lap. The hand turns at a
 * steady rate and knows nothing of the camera, so it cannot hide a camera that moves unevenly.
 */
async function circlePillar(frameTime, rate, { isBlended = true } = {}) {
  const world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 40, y: 1, z: 40 } });
  world.addBox({ position: { x: 0, y: 2, z: 0 }, size: { x: 1, y: 4, z: 1 } });
  const camera = new PerspectiveCamera(70, 16 / 9);
  const input = {
    yaw: 0,
    pitch: 0,
    write: (to) => Object.assign(to, { right: 1, yaw: input.yaw }),
  };
  createPlayer(world, {
    camera,
    input,
    feet: { x: 0, y: 0, z: RADIUS },
    tuning: { walkSpeed: SPEED },
  });
  const stepper = createStepper(world, { rate });

  const track = [];
  for (let frame = 0, time = 0; input.yaw < 2 * Math.PI; frame++) {
    time += frameTime(frame);
    input.yaw = (time * SPEED) / RADIUS;
    stepper.update(frameTime(frame));
    if (!isBlended) world.draw(1);
    const x = (new Vector3(0, 1.65, 0).project(camera).x * SCREEN_WIDTH) / 2;
    if (time > RUN_UP) track.push({ time, x });
  }
  world.dispose();
  return track;
}

describe.each([null, 30, 60, 144])('at a step rate of %s', (rate) => {
  test.each([30, 50, 60, 75, 120, 144, 165, 240])('it holds still at %i Hz', async (hz) => {
    for (const frames of [even, uneven]) {
      const track = await circlePillar(frames(hz), rate);
      expect(jitterOf(track)).toBeLessThan(0.5);
      expect(Math.max(...track.map(({ x }) => Math.abs(x)))).toBeLessThan(SCREEN_WIDTH / 8);
    }
  });
});

test('the measure sees the jitter of a camera that is not blended', async () => {
  // A tick is 8 cm, which from 3 m is 21 pixels.
  const track = await circlePillar(even(144), 60, { isBlended: false });
  expect(jitterOf(track)).toBeGreaterThan(8);
});
