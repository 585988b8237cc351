import { Group } from 'three';
import { createRandom } from '../../test_support/random.js';
import { fence, ground } from './shapes.js';

const SIZE = 250;
const BOX_COUNT = 5000;
const MOVER_COUNT = 200;

/** A floor with 5,000 separate boxes, from kerbs to walls, of which 200 slide to and fro. */
export function buildBoxes() {
  const random = createRandom('boxes');
  const anywhere = (y) => ({ x: SIZE * random(-0.48, 0.48), y, z: SIZE * random(-0.48, 0.48) });
  const boxes = Array.from({ length: BOX_COUNT }, (_, i) => {
    const size = { x: random(0.5, 2), y: random(0.4, 1.4) ** 2, z: random(0.5, 2) };
    return { position: anywhere(size.y / 2), size, isMoving: i < MOVER_COUNT };
  });
  // Above the tallest box.
  const spawns = Array.from({ length: 256 }, () => anywhere(2.1));
  const object = new Group().add(
    ground(SIZE, 1, () => 0),
    fence(SIZE, 6),
  );
  return { object, spawns, boxes };
}
