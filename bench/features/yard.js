// What the features are timed in. Like all of this folder, it runs in a browser too.

import { MathUtils } from 'three';
import { DT } from '../body.js';
import { ground } from '../scenes/shapes.js';

const SOLIDS_ONLY = 1;
const YARD_SIZE = 60;
/** Steps for which a body keeps its random input. */
const STEPS_PER_WHIM = 20;
/** Steps after which a body is put back, so that none strays for long. */
const STEPS_PER_LIFE = 600;

export const at = (x, y, z) => ({ x, y, z });
export const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const reseed = () => MathUtils.seededRandom(1);
export const random = (min, max) => min + (max - min) * MathUtils.seededRandom();
export const anywhere = (size, y) => at(size * random(-0.4, 0.4), y, size * random(-0.4, 0.4));

/** Within 1 m of y = 0. */
export const hillHeight = (x, z) => 0.6 * Math.sin(0.3 * x) + 0.4 * Math.cos(0.4 * z);

/** Hills on a 1 m grid, as a three.js mesh and as what `addMesh` takes. */
export function buildHills(triangles) {
  const size = Math.round(Math.sqrt(triangles / 2));
  const object = ground(size, size, hillHeight);
  const { attributes, index } = object.geometry;
  return { size, object, mesh: { positions: attributes.position.array, indices: index.array } };
}

export function addFloor(world, size) {
  world.addBox({ position: at(0, -0.5, 0), size: at(size + 200, 1, size + 200) });
}

/** A floor with one thing on every 16 m², each made by `add(position)`. */
export function scatter(world, count, add) {
  const size = 5 * Math.sqrt(count);
  addFloor(world, size);
  return { size, things: repeat(count, () => add(anywhere(size, 0))) };
}

export const addCrate = (world, position) => world.addBox({ position, size: at(1, 2, 1) });

/** Steps, ledges and walls. With `hasTraits`, some are ladders or springs, beside water and wind. */
export function addYard(world, hasTraits) {
  addFloor(world, YARD_SIZE);
  const kinds = [{ climbable: true }, { bounceHeight: 3 }, { friction: 0.1 }, { oneWay: true }];
  repeat(80, (i) => {
    const size = at(random(1, 4), 2 * random(0.4, 2) ** 2, random(1, 4));
    const traits = hasTraits ? kinds[i % kinds.length] : {};
    world.addBox({ position: anywhere(YARD_SIZE, 0), size, traits });
  });
  if (hasTraits) {
    world.addVolume({ position: at(-12, 0, 0), size: at(12, 6, 40), traits: { water: true } });
    world.addVolume({ position: at(12, 0, 0), size: at(12, 6, 40), traits: { wind: at(0, 0, 4) } });
  }
  return YARD_SIZE;
}

/** Bodies that pass through each other and hold buttons at random. `step` returns their count. */
export function addPlayers(world, count, size, tuning = {}) {
  const spawns = repeat(count, () => anywhere(size, 4.1));
  const bodies = spawns.map((feet) => world.addBody({ feet, tuning, collidesWith: SOLIDS_ONLY }));
  let tick = 0;
  function step() {
    tick++;
    for (let i = tick % STEPS_PER_WHIM; i < count; i += STEPS_PER_WHIM) {
      const { input } = bodies[i];
      input.forward = 1;
      input.yaw = random(-Math.PI, Math.PI);
      input.jump = random(0, 1) < 0.3;
      input.sprint = random(0, 1) < 0.5;
      input.crouch = random(0, 1) < 0.15;
      input.dash = random(0, 1) < 0.1;
      input.dive = random(0, 1) < 0.05;
    }
    for (let i = tick % STEPS_PER_LIFE; i < count; i += STEPS_PER_LIFE)
      bodies[i].teleport(spawns[i]);
    world.step(DT);
    return count;
  }
  repeat(60, step);
  return { bodies, step };
}
