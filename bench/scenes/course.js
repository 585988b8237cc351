import { Group } from 'three';
import { box, fence, ground, place, post, ramp, stairs } from './shapes.js';

const SIZE = 30;

/** A walled yard of about 500 triangles, with ramps, stairs, crates and pillars. */
export function buildCourse() {
  const object = new Group().add(
    ground(SIZE, 1, () => 0),
    fence(SIZE, 6),
    ...[10, 25, 40, 55].map((degrees, i) => place(ramp(4, 5, degrees), 6 * i - 9, -4)),
    place(stairs(4, 10, 0.18, 0.28), -8, 4, Math.PI),
    place(box(4, 1.8, 3), -8, 8.3),
    place(stairs(4, 8, 0.25, 0.35), 8, 4, Math.PI),
    place(box(4, 2, 3), 8, 8.3),
    ...[0.15, 0.3, 0.45, 1].map((height, i) =>
      place(box(2, height, 2), 3 * (i % 2) - 1.5, 4 + 2 * i, i),
    ),
    ...[-12, 0, 12].map((x) => place(post(0.5, 4, 10), x, -12)),
  );
  // In the clear lane between the ramps and the stairs.
  const spawns = Array.from({ length: 25 }, (_, i) => ({ x: ((7 * i) % 25) - 12, y: 0.05, z: 0 }));
  return { object, spawns };
}
