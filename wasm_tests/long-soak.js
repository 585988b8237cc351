// The soak of soak.test.js at length, on every core: node wasm_tests/long-soak.js [steps] [seed]
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { listLevels, loadLevel } from '../test_support/levels.js';
import { INSTANT } from './support/scene.js';
import { ALL_MOVES, createSoup, soak } from './support/soak.js';

const RUN_STEPS = 250_000;
const TUNINGS = Object.entries({ default: {}, instant: INSTANT, 'all moves': ALL_MOVES });

/** These show for a moment and do no harm. They are listed, but only the others fail the run. */
const BLEMISHES = ['hanging', 'hovering', 'flickering', 'leapt'];
const isBlemish = ({ fault }) => BLEMISHES.includes(fault);

/** Every other run is in a new soup, and each place is played with each tuning. */
async function work({ runs, firstSeed }) {
  const levels = await Promise.all(
    listLevels().map(async (level) => [level.name, await loadLevel(level)]),
  );
  const reports = [];
  for (const run of runs) {
    const seed = firstSeed + run;
    const level = run % 2 === 0 ? levels[Math.floor(run / 6) % levels.length] : undefined;
    const [place, mesh] = level ?? ['soups', createSoup(seed)];
    const [tuningName, tuning] = TUNINGS[(run >> 1) % TUNINGS.length];
    reports.push({
      place,
      seed,
      tuningName,
      ...(await soak(mesh, { seed, steps: RUN_STEPS, tuning })),
    });
  }
  return reports;
}

function summarise(reports) {
  const sum = (pick) => reports.reduce((total, report) => total + pick(report), 0);
  return {
    steps: sum(({ steps }) => steps),
    'km on the ground': Math.round(sum(({ groundedDistance }) => groundedDistance) / 1000),
    'least gap, mm': Number(
      (1000 * Math.min(...reports.map(({ leastGap }) => leastGap))).toFixed(2),
    ),
    faults: sum(({ faults }) => faults.filter((fault) => !isBlemish(fault)).length),
    blemishes: sum(({ faults }) => faults.filter(isBlemish).length),
  };
}

async function lead([steps = 100e6, firstSeed = 0]) {
  const runs = Array.from({ length: Math.ceil(steps / RUN_STEPS) }, (_, run) => run);
  const count = availableParallelism();
  const shares = Array.from({ length: count }, (_, i) =>
    runs.slice((i * runs.length) / count, ((i + 1) * runs.length) / count),
  );
  const workers = shares.map(
    (share) => new Worker(import.meta.filename, { workerData: { runs: share, firstSeed } }),
  );
  const reports = (await Promise.all(workers.map((worker) => once(worker, 'message')))).flat(2);

  const places = [...new Set(reports.map(({ place }) => place))];
  const rows = places.map((name) => [
    name,
    summarise(reports.filter(({ place }) => place === name)),
  ]);
  console.table(Object.fromEntries([...rows, ['all', summarise(reports)]]));
  for (const { place, seed, tuningName, faults } of reports) {
    for (const fault of faults) console.log(JSON.stringify({ place, seed, tuningName, ...fault }));
  }
  if (summarise(reports).faults > 0) process.exitCode = 1;
}

if (isMainThread) await lead(process.argv.slice(2).map(Number));
else parentPort.postMessage(await work(workerData));
