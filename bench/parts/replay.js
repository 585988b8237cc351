// Rewinding one body to a server's state, and replaying the steps since.

import { createPredictor, createWorld, unpackInput } from '../../web/core/index.js';
import { DT } from '../body.js';
import { inOwnProcess } from '../engine-process.js';
import { wander } from '../paths.js';
import { target } from '../report.js';
import { median, microsecondsOf } from '../statistics.js';

const LAG_TICKS = 10;
const WARM_UP_TICKS = 10_000;
const TICKS_PER_ROUND = 1000;

async function createSide(isMoving) {
  const world = await createWorld();
  const centre = { x: 0, y: -0.5, z: 0 };
  const floor = world.addBox({ position: centre, size: { x: 2000, y: 1, z: 2000 } });
  const pose = (tick) => isMoving && floor.moveTo({ ...centre, x: 4 * Math.sin(tick * DT) });
  return { world, pose, body: world.addBody() };
}

/** The median microseconds of `receive`, for a client that wanders ahead of its server. */
export async function timeReplay(isMoving, rounds) {
  const [client, server] = [await createSide(isMoving), await createSide(isMoving)];
  const line = [];
  const send = (tick, input) => line.push({ tick, input });
  const predictor = createPredictor(client.world, { body: client.body, pose: client.pose, send });

  const times = [];
  for (const { yaw, jump } of wander('replay').take(WARM_UP_TICKS + rounds * TICKS_PER_ROUND)) {
    Object.assign(client.body.input, { forward: 1, yaw, jump });
    client.world.step(DT);
    if (line.length <= LAG_TICKS) continue;

    const { tick, input } = line.shift();
    unpackInput(input, server.body.input);
    server.pose(tick);
    server.world.step(DT);
    const state = server.body.snapshot();
    times.push(microsecondsOf(() => predictor.receive(tick, state)));
  }
  return median(times.slice(-rounds * TICKS_PER_ROUND));
}

export async function measure({ rounds }) {
  const row = async (place, isMoving) =>
    target(`Rewind and replay ${LAG_TICKS} steps, ${place}`, {
      value: await inOwnProcess(import.meta.url, timeReplay, isMoving, rounds),
      atMost: 25,
      unit: ' µs',
    });
  return {
    targets: [await row('on level ground', false), await row('on a moving platform', true)],
  };
}
