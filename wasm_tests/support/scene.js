// Worlds for tests, and runs through them.
import { createWorld } from '../../web/core/index.js';
import { Oracle } from './oracle.js';

/** Metres that the capsule keeps from every surface, as the docs state. */
export const SKIN = 0.002;

/** Reaches its wished speed at once and flies on plain parabolas, so distances are easy to know. */
export const INSTANT = {
  groundAcceleration: 1e6,
  groundBraking: 1e6,
  airAcceleration: 1e6,
  airBraking: 1e6,
  fallGravityScale: 1,
  apexGravityScale: 1,
  jumpReleaseScale: 1,
  maxFallSpeed: 1000,
};

export const RATES = [30, 60, 120, 144, 240];

export const horizontal = (a, b = { x: 0, z: 0 }) => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
export const distance = (a, b) => Math.sqrt(horizontal(a, b) ** 2 + (a.y - b.y) ** 2);

/**
 * One mesh and one body. The whole scene is turned by `heading` and moved by `offset`, and all
 * that goes in and comes out is in the scene's own frame, so a test can be repeated anywhere.
 */
export async function createScene({
  shapes,
  feet = {},
  tuning = {},
  heading = 0,
  offset = 0,
  hz = 60,
  beforeStep,
}) {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const toWorld = ({ x = 0, y = 0, z = 0 }) => ({
    x: x * cos + z * sin + offset,
    y,
    z: z * cos - x * sin + offset,
  });
  const unturn = ({ x, y, z }) => ({ x: x * cos - z * sin, y, z: z * cos + x * sin });
  const toScene = ({ x, y, z }) => unturn({ x: x - offset, y, z: z - offset });

  const corners = shapes.flat();
  const positions = [];
  for (let i = 0; i < corners.length; i += 3) {
    const { x, y, z } = toWorld({ x: corners[i], y: corners[i + 1], z: corners[i + 2] });
    positions.push(x, y, z);
  }

  const world = await createWorld();
  const solid = world.addMesh({ positions });
  const body = world.addBody({ feet: toWorld(feet), tuning });
  const oracle = new Oracle({ positions });
  let time = 0;
  body.input.yaw = heading;

  /** One step, and what the body is after it. Throws if it has sunk into anything. */
  function step(dt = 1 / hz) {
    const before = body.feet;
    time += dt;
    beforeStep?.(time);
    world.step(dt);
    const gap = oracle.gap(body);
    if (!(gap >= 0)) throw new Error(`the body is ${-gap} m deep at ${JSON.stringify(body.feet)}`);
    return {
      ...toScene(body.feet),
      time,
      gap,
      eye: toScene(body.eye),
      velocity: unturn(body.velocity),
      moved: distance(before, body.feet),
      speed: horizontal(before, body.feet) / dt,
      isGrounded: body.isGrounded,
      state: body.state,
      events: body.events,
    };
  }

  function hold({ yaw, ...input }) {
    Object.assign(body.input, input, yaw === undefined ? {} : { yaw: yaw + heading });
  }

  /** Holds `input` for `seconds`, and returns every step. */
  function run(seconds, input = {}) {
    hold(input);
    return Array.from({ length: Math.round(seconds * hz) }, () => step());
  }

  /** Holds `input` up to and including the first step that `isDone`, and returns every step. */
  function runUntil(isDone, input = {}, limit = 60) {
    hold(input);
    const steps = [step()];
    while (!isDone(steps.at(-1))) {
      if (steps.length > limit * hz)
        throw new Error(`not done after ${limit} s: ${JSON.stringify(steps.at(-1))}`);
      steps.push(step());
    }
    return steps;
  }

  return { world, solid, body, toWorld, step, hold, run, runUntil };
}

export const eventsOf = (steps, type) =>
  steps.flatMap(({ events }) => events).filter((event) => event.type === type);
export const highest = (steps) => Math.max(...steps.map(({ y }) => y));
export const airborneCount = (steps) => steps.filter(({ isGrounded }) => !isGrounded).length;

/** Every combination of the given values, as a table for `test.each`. */
export function combinations(choices) {
  return Object.entries(choices).reduce(
    (rows, [name, values]) =>
      rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{}],
  );
}
