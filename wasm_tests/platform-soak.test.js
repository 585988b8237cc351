// Random play in a walled yard full of solids that swing, spin and crush.
import { createRandom } from '../test_support/random.js';
import { Oracle } from './support/oracle.js';
import { RATES, horizontal } from './support/scene.js';
import { block, flight, floor, sheet, wall } from './support/shapes.js';
import { ALL_MOVES, mashButtons } from './support/soak.js';
import { SLOP, about, createStage, turn, vec } from './support/stage.js';

const STEPS = 1500;

/** In the named ones, solids come slowly down on the head, wedge the body, or pass as it stands. */
const SEEDS = [
  ...Array(Number(process.env.PLATFORM_SEEDS ?? 5)).keys(),
  13,
  30,
  99,
  117,
  168,
  177,
  229,
  298,
  330,
  498,
];

const CORNERS = [
  [-5, -5],
  [5, -5],
  [5, 5],
  [-5, 5],
];
const YARD = [
  floor(),
  floor(6),
  ...CORNERS.map((corner, i) => wall(corner, CORNERS[(i + 1) % 4], 6)),
  block(-4, -3, 0, 2.5, 1, 2),
  sheet([...flight(2, 0, 0.2, 0.3, 5), [5, 1]], -5, 0),
  sheet(
    [
      [2, 0],
      [5, 2],
    ],
    1,
    5,
  ),
];

/** Returns the solid, and how far a body is from its surface at a given time. */
function addRandomMover(stage, kind, random, traits) {
  const size = vec(random(0.5, 4), random(0.1, 2), random(0.1, 3));
  const home = vec(random(-3, 3), random(0, 2), random(-3, 3));
  const swing = vec(random(-3, 3), random(-1.5, 1.5), random(-3, 3));
  const [pace, spin] = [random(0.3, 2), random() < 0.5 ? 0 : random(-2, 2)];
  const centre = (t) =>
    vec(...['x', 'y', 'z'].map((axis) => home[axis] + swing[axis] * Math.sin(pace * t)));
  stage.addMover(kind, size, (t) => [centre(t), about('y', spin * t)]).setTraits(traits);

  const [x, y, z] = [size.x / 2, size.y / 2, size.z / 2];
  const oracle = new Oracle({ positions: block(-z, z, -y, y, -x, x) });
  return ({ feet, height, tuning }, t) => {
    const at = centre(t);
    const local = turn(vec(feet.x - at.x, feet.y - at.y, feet.z - at.z), -spin * t);
    if (kind !== 'cylinder') return oracle.gap({ feet: local, height, tuning });
    const { radius } = tuning;
    const apart = Math.max(local.y + radius - y, -y - (local.y + height - radius), 0);
    return Math.hypot(Math.max(horizontal(local) - x, 0), apart) - radius;
  };
}

const TRAITS = [{ climbable: true }, { conveyor: vec(2) }, { friction: 0.1 }, { bounceHeight: 1 }];

async function play(seed, hasMoves) {
  const random = createRandom(seed);
  const stage = await createStage({ shapes: YARD });
  const gaps = ['box', 'mesh', 'cylinder', 'box'].map((kind, i) =>
    addRandomMover(stage, kind, random, hasMoves ? TRAITS[(seed + i) % 4] : {}),
  );
  const body = stage.addBody(vec(-4.5, 4, 4.5), {
    groundAcceleration: 40,
    airAcceleration: 10,
    airBraking: 0,
  });
  if (hasMoves) {
    body.tune({ ...ALL_MOVES, planeLock: seed % 5 === 4, planeLockYaw: Math.PI / 4 });
    stage
      .addMover('volume', vec(4, 3, 4), (t) => [vec(3, Math.sin(t), 3)])
      .setTraits({ water: true });
  }
  const dt = 1 / RATES[seed % 3];
  const faults = [];
  let travelled = 0;

  for (let i = 0; i < STEPS; i++) {
    if (random() < 3 * dt) {
      const [jump, crouch, sprint] = [0.3, 0.2, 0.5].map((chance) => random() < chance);
      Object.assign(body.input, {
        forward: random() < 0.7 ? 1 : 0,
        yaw: random(-3, 3),
        jump,
        crouch,
        sprint,
      });
    }
    if (hasMoves && random() < 12 * dt) mashButtons(body, random);
    const before = body.feet;
    const { time, pinnedBy } = stage.step(dt);
    travelled += horizontal(before, body.feet);
    const gap = Math.min(...gaps.map((gapTo) => gapTo(body, time)));
    if (!pinnedBy && !(gap >= -SLOP)) faults.push({ i, gap, ...body.feet });
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(travelled / (STEPS * dt)).toBeGreaterThan(1);
}

test.each(SEEDS)('play %i never enters the level, nor a mover unless pinned', (seed) =>
  play(seed, false),
);
test.each(SEEDS)('nor does play %i with every move on', (seed) => play(seed, true));
