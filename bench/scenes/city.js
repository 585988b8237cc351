import { Group, IcosahedronGeometry, Mesh } from 'three';
import { createRandom } from '../../test_support/random.js';
import { box, fence, ground, place, post, stairs } from './shapes.js';

const BLOCKS_PER_SIDE = 10;
const BLOCK_SIZE = 16;
const SIZE = BLOCKS_PER_SIDE * BLOCK_SIZE;
const PAVEMENT_SIZE = 11;
const KERB_HEIGHT = 0.15;
const BUILDING_SIZE = 6;
const COBBLES_PER_METRE = 3;
const STONES_PER_BLOCK = 180;

const stoneGeometry = new IcosahedronGeometry();

/** A million triangles, nearly all at foot level: cobbles, kerbs, doorsteps, bollards and stones. */
export function buildCity() {
  const random = createRandom('city');
  const cobbles = ground(SIZE, SIZE * COBBLES_PER_METRE, () => random(0, 0.03));
  const object = new Group().add(cobbles, fence(SIZE, 6));
  const centreOf = (i) => (i + 0.5) * BLOCK_SIZE - SIZE / 2;
  for (let i = 0; i < BLOCKS_PER_SIDE ** 2; i++) {
    const [column, row] = [i % BLOCKS_PER_SIDE, Math.floor(i / BLOCKS_PER_SIDE)];
    object.add(place(buildBlock(random), centreOf(column), centreOf(row)));
  }

  // In the middle of a street, above the largest stone.
  const spawns = Array.from({ length: 256 }, () => ({
    x: centreOf(Math.floor(random(1, BLOCKS_PER_SIDE))) - BLOCK_SIZE / 2,
    y: 0.2,
    z: SIZE * random(-0.45, 0.45),
  }));
  return { object, spawns };
}

function buildBlock(random) {
  const block = new Group().add(
    box(PAVEMENT_SIZE, KERB_HEIGHT, PAVEMENT_SIZE),
    box(BUILDING_SIZE, random(6, 30), BUILDING_SIZE),
  );
  for (let side = 0; side < 4; side++) block.add(buildFrontage().rotateY((side * Math.PI) / 2));

  const anywhere = () => BLOCK_SIZE * random(-0.5, 0.5);
  for (let i = 0; i < STONES_PER_BLOCK; i++) {
    const stone = place(new Mesh(stoneGeometry), anywhere(), anywhere(), random(0, Math.PI));
    stone.scale.setScalar(random(0.05, 0.15));
    if (Math.max(Math.abs(stone.position.x), Math.abs(stone.position.z)) < PAVEMENT_SIZE / 2) {
      stone.position.y = KERB_HEIGHT;
    }
    block.add(stone);
  }
  return block;
}

function buildFrontage() {
  const kerbZ = PAVEMENT_SIZE / 2 - 0.3;
  const bollards = [-4.5, -1.5, 1.5, 4.5].map((x) => place(post(0.1, 1, 24), x, kerbZ));
  const doorsteps = place(stairs(2, 5, 0.16, 0.3), 0, BUILDING_SIZE / 2 + 5 * 0.3);
  return new Group().add(doorsteps, ...bollards);
}
