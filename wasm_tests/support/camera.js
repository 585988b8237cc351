// A body with a camera on open ground, and what that camera sees.
import { createWorld, presets } from '../../web/core/index.js';
import { vec } from './stage.js';

export const TARGETS = 4;

export async function createShot({ tuning, hz = 60, ...options } = {}) {
  const world = await createWorld();
  world.addBox({ position: vec(0, -0.5, 0), size: vec(20_000, 1, 20_000) });
  const body = world.addBody({ tuning: { ...presets.thirdPerson, ...tuning } });
  const camera = world.addCamera({ body, targets: TARGETS, ...options });

  /** Holds `input` for `seconds`, and returns the camera after every step. */
  function run(seconds, input = {}) {
    Object.assign(body.input, input);
    return Array.from({ length: Math.round(seconds * hz) }, () => {
      world.step(1 / hz);
      const { position, yaw, pitch, state } = camera;
      return { ...position, yaw, pitch, state, offCentre: offCentre(camera, headOf(body)) };
    });
  }

  const addTarget = (x, z, y = 1) =>
    world.addBox({ position: vec(x, y, z), size: vec(0.5, 0.5, 0.5), layer: 1 | TARGETS });
  return { world, body, camera, run, addTarget };
}

/** The middle of the capsule's top. */
export const headOf = ({ feet, height, tuning }) => ({
  ...feet,
  y: feet.y + height - tuning.radius,
});

/** Radians from the middle of the view: the greater of sideways, and up or down. */
export function offCentre({ position, yaw, pitch }, point) {
  const { sin, cos, atan2, abs, max } = Math;
  const [x, y, z] = [point.x - position.x, point.y - position.y, point.z - position.z];
  const level = -x * sin(yaw) - z * cos(yaw);
  const ahead = level * cos(pitch) + y * sin(pitch);
  const up = y * cos(pitch) - level * sin(pitch);
  return max(abs(atan2(x * cos(yaw) - z * sin(yaw), ahead)), abs(atan2(up, ahead)));
}
