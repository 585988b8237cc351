// Times surefoot beside its peers. The tables go to stdout and progress to stderr.

import { levelsFolder } from '../test_support/levels.js';
import { startEngine } from './engine-process.js';
import { readOptions } from './options.js';
import { describeMachine, reportBodySteps } from './report.js';
import { listScenes } from './scenes/index.js';
import { gzippedBytes } from '../test_support/size.js';

const options = readOptions(listScenes());
const engines = await Promise.all(options.engines.map(startEngine));
const askAll = (...command) => Promise.all(engines.map((engine) => engine.ask(...command)));

/** One engine runs at a time. They take turns, so that a busy moment does not fall on one alone. */
async function measure(workload, size) {
  for (const engine of engines) await engine.ask('startWorkload', workload, size);
  const rounds = Object.fromEntries(engines.map(({ name }) => [name, []]));
  for (let round = 0; round < options.rounds; round++) {
    for (const engine of engines) rounds[engine.name].push(await engine.ask('runRound'));
  }
  await askAll('endWorkload');
  return rounds;
}

const results = [];
for (const { name, load } of options.scenes) {
  console.error(`Measuring ${name}`);
  const scene = await load();
  await askAll('openScene', scene);
  for (const bodyCount of options.bodyCounts) {
    const rounds = await measure('bodySteps', bodyCount);
    results.push({ scene: name, triangles: scene.indices.length / 3, bodyCount, rounds });
  }
  await askAll('closeScene');
}
engines.forEach((engine) => engine.stop());

console.log(`${reportBodySteps(results, options.engines)}\n`);
console.log(`Times are medians of ${options.rounds} rounds. ${describeMachine()}`);
console.log(`'surefoot' is ${((await gzippedBytes()) / 1000).toFixed(1)} kB, bundled and gzipped.`);
if (!levelsFolder()) console.log('Real levels were skipped: SUREFOOT_LEVELS is not set.');
