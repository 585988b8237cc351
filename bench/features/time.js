import { createWorld } from '../../web/core/index.js';
import { median } from '../statistics.js';
import { FEATURES } from './list.js';
import { repeat, reseed } from './yard.js';

export const GROWTH = 10;
const WARM_UP_MILLISECONDS = 80;
/** A browser's clock ticks every 0.1 ms. */
const ROUND_MILLISECONDS = 15;

function microsecondsPerUnit(job, milliseconds) {
  const start = performance.now();
  let [units, elapsed] = [0, 0];
  while (elapsed < milliseconds) {
    units += job();
    elapsed = performance.now() - start;
  }
  return (1000 * elapsed) / units;
}

/** For each feature, microseconds per unit at its small size and at its large one, in turns. */
export async function timeFeatures(roundCount) {
  const results = [];
  for (const [name, unit, grows, size, setUp] of FEATURES) {
    const worlds = [await createWorld(), await createWorld()];
    reseed();
    const jobs = [setUp(worlds[0], size), setUp(worlds[1], GROWTH * size)];
    const round = (milliseconds) => jobs.map((job) => microsecondsPerUnit(job, milliseconds));
    round(WARM_UP_MILLISECONDS);
    const rounds = repeat(roundCount, () => round(ROUND_MILLISECONDS));
    const [small, large] = jobs.map((_, i) => median(rounds.map((times) => times[i])));
    results.push({ name, unit, grows, size, small, large });
    worlds.forEach((world) => world.dispose());
  }
  return results;
}
