// Random play in a level, with every step judged by the oracle.
import { createWorld, presets } from '../../web/core/index.js';
import { createRandom } from '../../test_support/random.js';
import { Oracle } from './oracle.js';
import { distance, horizontal } from './scene.js';

const RATES = [30, 60, 60, 144, 240];

/** Seconds of play before the body is put somewhere else. */
const OUTING = 12;

/** In one step. A body can skip over a few things that fast, but more is landing on the spot. */
const MAX_LANDINGS = 4;

/** Metres that a body may be moved aside in a step, beyond what its speed explains. */
const MAX_SHIFT = 0.05;

/** Every move at once. */
export const ALL_MOVES = {
  ...presets.acrobat,
  ...{ airJumpCount: 1, apexSpeedScale: 1.2, apexControlScale: 1.5, wallSlideSpeed: 3 },
  ...{ wallJumpHeight: 1.5, glideSinkSpeed: 2, dashSpeed: 18 },
};

/** States that end by themselves, and seconds that none lasts on the longest slope. */
const PASSING_STATES = ['dash', 'skid', 'mantle', 'groundPound', 'dive', 'backflip', 'sideFlip'];
const MAX_PASSING = 6;

const landings = (body) => body.events.filter(({ type }) => type === 'land').length;

/** Tumbled triangles of all sizes over a floor, with slivers and repeats among them. */
export function createSoup(seed) {
  const random = createRandom(seed);
  const positions = [-14, 0, -14, 14, 0, -14, 14, 0, 14, -14, 0, -14, 14, 0, 14, -14, 0, 14];
  for (let i = 0; i < 500; i++) {
    const centre = [random(-12, 12), random(0, 2) ** 2, random(-12, 12)];
    const size = random(0.15, 1.3) ** 2;
    const corners = [0, 1, 2].map(() => centre.map((part) => part + random(-size, size)));
    if (i % 25 === 0) corners[2] = corners[1].map((part) => part + random(0, 1e-5));
    positions.push(...corners.flat(), ...(i % 40 === 0 ? corners.flat() : []));
  }
  return { positions };
}

/** Feet on top of a random triangle's middle, where the capsule touches nothing. */
export function findFreeSpot({ positions, indices }, oracle, tuning, random) {
  for (;;) {
    const first = 3 * Math.floor((random() * (indices?.length ?? positions.length / 3)) / 3);
    const [x, y, z] = [0, 1, 2].map((axis) =>
      [0, 1, 2].reduce(
        (sum, i) => sum + positions[3 * (indices?.[first + i] ?? first + i) + axis] / 3,
        0,
      ),
    );
    const feet = { x, y: y + 0.3, z };
    if (oracle.gap({ feet, height: tuning.height, tuning }) > 0.01) return feet;
  }
}

/** Gives the level, and the air around an outing's start, random traits. Returns the volumes. */
function dress(world, level, start, random) {
  level.setTraits({
    climbable: random() < 0.3,
    friction: random() < 0.1 ? 0.1 : 1,
    bounceHeight: random() < 0.05 ? 2 : 0,
  });
  const around = (reach) => ({
    x: random(-reach, reach),
    y: random(-reach, reach) / 3,
    z: random(-reach, reach),
  });
  return [{ water: true }, { wind: around(6) }, { wind: { x: 0, y: 8, z: 0 } }].map((traits) => {
    const { x, y, z } = around(8);
    const position = { x: start.x + x, y: start.y + y, z: start.z + z };
    return world.addVolume({ position, size: { x: random(1, 8), y: 4, z: random(1, 8) }, traits });
  });
}

/** Whether nothing that a player might try moves the body. */
function isStuck(world, body) {
  const start = body.feet;
  for (let attempt = 0; attempt < 16; attempt++) {
    Object.assign(body.input, {
      forward: 1,
      right: 0,
      yaw: (attempt * Math.PI) / 4,
      crouch: attempt >= 8,
      dash: false,
      dive: false,
    });
    for (let i = 0; i < 30; i++) {
      body.input.jump = i > 10;
      world.step(1 / 60);
      if (body.isGrounded ? distance(start, body.feet) > 0.02 : i > 10 && body.state === 'jump')
        return false;
      if (distance(start, body.feet) > 0.1) return false;
    }
  }
  return true;
}

/** Whether, with a tap of crouch and no other input, every move ends. */
function comesToEase(world, body, level) {
  level.setTraits({ bounceHeight: 0, friction: 1 });
  Object.assign(body.input, { forward: 0, right: 0, jump: false, sprint: false });
  for (let i = 0; i < 60 * MAX_PASSING; i++) {
    body.input.crouch = ['hang', 'climb'].includes(body.state);
    world.step(1 / 60);
    const hasLeftLevel = body.velocity.y < -25;
    if (hasLeftLevel || ['idle', 'crouch', 'fall'].includes(body.state)) return true;
  }
  return false;
}

export function changeInput(body, random) {
  Object.assign(body.input, {
    forward: random() < 0.85 ? 1 : 0,
    right: random() < 0.2 ? 2 * random() - 1 : 0,
    yaw: body.input.yaw + 5 * (random() - 0.5),
    jump: random() < 0.25,
    crouch: random() < 0.2,
    sprint: random() < 0.5,
  });
}

export function mashButtons(body, random) {
  for (const name of ['jump', 'jump', 'crouch', 'dash', 'dive']) {
    if (random() < 0.3) body.input[name] = random() < (name === 'jump' ? 0.5 : 0.15);
  }
  body.input.pitch = random(-1.2, 1.2);
}

/** Returns what was played, and a list of faults that should be empty. */
export async function soak(mesh, { seed, steps, tuning }) {
  const random = createRandom(seed);
  const oracle = new Oracle(mesh);
  const world = await createWorld();
  const level = world.addMesh(mesh);
  const hasMoves = tuning.dashSpeed > 0;
  const body = world.addBody({ tuning });
  const report = {
    steps: 0,
    groundedTime: 0,
    groundedDistance: 0,
    leastGap: Infinity,
    faults: [],
    states: new Set(),
  };
  const middle = () => {
    const { x, y, z } = body.feet;
    return { x, y: y + body.height / 2, z };
  };

  while (report.steps < steps) {
    const start = findFreeSpot(mesh, oracle, body.tuning, random);
    const dt = 1 / RATES[Math.floor(random() * RATES.length)];
    body.teleport(start);
    const volumes = hasMoves ? dress(world, level, start, random) : [];
    if (hasMoves)
      body.tune({
        planeLock: random() < 0.2,
        planeLockYaw: random(-3, 3),
        flying: random() < 0.03,
      });
    const { planeLock, planeLockYaw, sprintSpeed, dashSpeed, poundSpeed } = body.tuning;
    // Presses at random seldom fall just after two landings in a row.
    const isHopping = hasMoves && random() < 0.1;
    let hangTime = 0;
    let stateTime = 0;

    for (let time = 0; time < OUTING && body.feet.y > start.y - 25; time += dt) {
      if (random() < 3 * dt) changeInput(body, random);
      if (hasMoves && random() < 12 * dt) mashButtons(body, random);
      if (isHopping) body.input.jump = body.isGrounded && !body.input.jump;
      const before = middle();
      const wasAirborne = !body.isGrounded;
      const speedBefore = distance(body.velocity, { x: 0, y: 0, z: 0 });
      world.step(dt);
      report.steps++;

      const gap = oracle.gap(body);
      const after = middle();
      const moved = horizontal(before, after);
      // Nothing was within a radius of where it was, so a shorter move crosses nothing.
      const mayCross = distance(before, after) >= body.tuning.radius;
      const { state, events } = body;
      const isAloft = ['jump', 'fall'].includes(state) && landings(body) === 0 && !hasMoves;
      stateTime = events.some(({ type }) => type === 'stateChange') ? 0 : stateTime + dt;
      const drift =
        (after.x - start.x) * Math.sin(planeLockYaw) + (after.z - start.z) * Math.cos(planeLockYaw);
      const nudges = events.filter(({ type }) => type === 'nudge').length;
      report.states.add(state);
      hangTime = isAloft && distance(before, after) < 0.05 * dt ? hangTime + dt : 0;
      const topSpeed = 1.5 * Math.max(speedBefore, sprintSpeed, dashSpeed, poundSpeed / 2);
      const fault =
        (!Number.isFinite(moved + body.eye.y) && 'not finite') ||
        (gap < 0 && 'sunk') ||
        (planeLock && Math.abs(drift) > 1e-6 && 'drifted') ||
        (PASSING_STATES.includes(state) && stateTime > MAX_PASSING && `held in ${state}`) ||
        (moved > topSpeed * dt + MAX_SHIFT + nudges * body.tuning.cornerNudgeDistance && 'leapt') ||
        (body.isGrounded && gap > 0.005 && 'hovering') ||
        (hangTime > 0.25 && 'hanging') ||
        (wasAirborne && landings(body) > MAX_LANDINGS && 'flickering') ||
        (mayCross && oracle.firstCrossing(before, after) <= 1 && 'crossed');
      if (fault) {
        report.faults.push({ fault, step: report.steps, feet: body.feet, gap, state });
        break;
      }

      report.leastGap = Math.min(report.leastGap, gap);
      report.groundedTime += body.isGrounded ? dt : 0;
      report.groundedDistance += body.isGrounded ? moved : 0;
    }

    const { feet, state } = body;
    if (hasMoves) {
      // A plane can have no room in it, and a wind can hold a body against a wall.
      body.tune({ planeLock: false, flying: false });
      for (const volume of volumes) volume.remove();
    }
    if (isStuck(world, body))
      report.faults.push({ fault: 'stuck', step: report.steps, feet, state });
    if (hasMoves && !comesToEase(world, body, level))
      report.faults.push({
        fault: `cannot leave ${body.state}`,
        step: report.steps,
        feet: body.feet,
      });
  }
  world.dispose();
  return report;
}
