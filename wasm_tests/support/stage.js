// Worlds with solids that follow a script, and runs through them.
import { createWorld } from '../../web/core/index.js';
import { Oracle } from './oracle.js';
import { INSTANT, SKIN } from './scene.js';
import { block } from './shapes.js';

/** Metres. A body that touches something is no further from it: the skin, and slop on edges. */
export const MAX_GAP = 0.005;

/** Metres that rounding may leave a body inside a surface, or away from where it belongs. */
export const SLOP = 0.001;

export const RADIUS = 0.3;
export const HEIGHT = 1.8;
export const GRAVITY = 20;
export const JUMP = 1.2;
export const WALK = 4;
export const KINDS = ['box', 'mesh', 'cylinder'];

/** Metres from a body's axis to a wall that it touches. */
export const REACH = RADIUS + SKIN;

const TUNING = {
  ...INSTANT,
  radius: RADIUS,
  height: HEIGHT,
  gravity: GRAVITY,
  jumpHeight: JUMP,
  walkSpeed: WALK,
};

export const vec = (x = 0, y = 0, z = 0) => ({ x, y, z });

/** A rotation about the axis 'x', 'y' or 'z'. */
export const about = (axis, angle) => ({
  ...vec(),
  [axis]: Math.sin(angle / 2),
  w: Math.cos(angle / 2),
});

/** A point turned about y. */
export function turn({ x, y, z }, angle) {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return vec(x * cos + z * sin, y, z * cos - x * sin);
}

export function expectBetween(values, low, high) {
  expect(Math.min(...values)).toBeGreaterThanOrEqual(low);
  expect(Math.max(...values)).toBeLessThanOrEqual(high);
}

export const expectNear = (value, wanted, tolerance = SLOP) =>
  expectBetween([value], wanted - tolerance, wanted + tolerance);

/** Still `shapes` make one mesh, and a step throws if a body is in it or has crossed it. */
export async function createStage({ shapes = [], hz = 60 } = {}) {
  const world = await createWorld();
  const positions = shapes.flat();
  const oracle = shapes.length > 0 ? new Oracle({ positions }) : null;
  if (oracle) world.addMesh({ positions });
  const scripts = new Map();
  const bodies = [];
  let time = 0;

  function addBody(feet, tuning, options) {
    bodies.push(world.addBody({ feet, tuning: { ...TUNING, ...tuning }, ...options }));
    return bodies.at(-1);
  }

  /** `script(time)` gives [position, rotation?]. A cylinder is as wide as `size.x`. */
  function addMover(kind, size, script) {
    const [position, rotation] = script(time);
    const pose = { position, rotation };
    const [x, y, z] = [size.x / 2, size.y / 2, size.z / 2];
    const solid = {
      box: () => world.addBox({ ...pose, size }),
      volume: () => world.addVolume({ ...pose, size }),
      mesh: () => world.addMesh({ ...pose, positions: block(-z, z, -y, y, -x, x) }),
      cylinder: () => world.addCylinder({ ...pose, radius: x, height: size.y }),
    }[kind]();
    scripts.set(solid, script);
    return solid;
  }

  const middle = ({ feet, height }) => ({ ...feet, y: feet.y + height / 2 });

  function judge(body, before) {
    const fault =
      (!(oracle.gap(body) >= -SLOP) && 'is in') ||
      (oracle.firstCrossing(before, middle(body)) <= 1 && 'has crossed');
    if (fault) throw new Error(`at ${time} s ${JSON.stringify(body.feet)} ${fault} the level`);
  }

  /** One step, and what the first body is after it. */
  function step(dt = 1 / hz) {
    const before = bodies.map(middle);
    time += dt;
    for (const [solid, script] of scripts) solid.moveTo(...script(time));
    world.step(dt);
    if (oracle) bodies.forEach((body, i) => judge(body, before[i]));
    const { feet, isGrounded, turned, pinnedBy, events, velocity } = bodies[0];
    return { ...feet, time, isGrounded, turned, pinnedBy, events, velocity };
  }

  function run(seconds, input = {}) {
    Object.assign(bodies[0].input, input);
    return Array.from({ length: Math.round(seconds * hz) }, () => step());
  }

  return { world, scripts, addBody, addMover, step, run };
}

/** A body on a deck 0.4 m thick and `width` across, whose top starts at y = 0 over the origin. */
export async function createRide(options, script) {
  const { kind = 'box', width = 8, feet = vec(), tuning } = options;
  const stage = await createStage(options);
  const deck = stage.addMover(kind, vec(width, 0.4, width), (time) => {
    const [top, rotation] = script(time);
    return [{ ...top, y: top.y - 0.2 }, rotation];
  });
  return { ...stage, deck, body: stage.addBody(feet, tuning) };
}
