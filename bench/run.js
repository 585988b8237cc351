// Times surefoot beside its peers. The tables go to stdout and progress to stderr.

import { levelsFolder } from '../test_support/levels.js';
import { readOptions } from './options.js';
import { describeMachine, reportTargets } from './report.js';
import { listScenes } from './scenes/index.js';

const options = readOptions(listScenes());

const allTargets = [];
for (const part of options.parts) {
  console.error(`Measuring ${part}`);
  const { measure } = await import(`./parts/${part}.js`);
  const { tables = [], targets = [] } = await measure(options);
  for (const table of tables) console.log(`${table}\n`);
  allTargets.push(...targets);
}

if (allTargets.length > 0) console.log(`${reportTargets(allTargets)}\n`);
console.log(
  `Times are medians of rounds: ${options.rounds}, or fewer for a slow peer. ${describeMachine()}`,
);
if (!levelsFolder()) console.log('Real levels were skipped: SUREFOOT_LEVELS is not set.');
