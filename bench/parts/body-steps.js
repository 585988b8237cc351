// Bodies that wander through each scene, in every engine.

import { writeFileSync } from 'node:fs';
import { drawChart } from '../chart.js';
import { compare, worstTarget } from '../comparison.js';
import { openScenes, startEngines, takeTurns } from '../engine-process.js';
import { CONTROLLERS, ENGINE_TITLES, PUSH_OUTS } from '../engines/index.js';
import { figure, percent, table, whole } from '../report.js';
import { mean } from '../statistics.js';

const titlesOf = (names) => names.map((name) => ENGINE_TITLES[name]);

function reportTimes(title, results, peers) {
  const names = ['surefoot', ...peers];
  const rows = results.map(({ scene, size, bodyCount, time, lead }) => [
    scene,
    size,
    whole(bodyCount),
    ...names.map((name) => time[name] && figure(time[name])),
    lead(peers)?.text,
  ]);
  return table(
    title,
    ['Scene', 'Triangles', 'Bodies', ...titlesOf(names), 'Lead over the best'],
    rows,
  );
}

function reportWork(results, names) {
  const describe = (rounds) => {
    const meanOf = (key) => mean(rounds.map((round) => round[key]));
    return `${figure(meanOf('speed'))} m, ${percent(meanOf('groundedShare'))}`;
  };
  const rows = results.map(({ scene, bodyCount, rounds }) => [
    scene,
    whole(bodyCount),
    ...names.map((name) => rounds[name] && describe(rounds[name])),
  ]);
  const title = 'Distance that a body walks in a second, and share of steps grounded';
  return table(title, ['Scene', 'Bodies', ...titlesOf(names)], rows);
}

export async function measure(options) {
  using engines = await startEngines(options.engines);
  const results = [];
  for await (const { name, scene, able } of openScenes(engines, options.scenes)) {
    const { indices, boxes } = scene;
    const size = boxes.length > 0 ? `${whole(boxes.length)} boxes` : whole(indices.length / 3);
    for (const bodyCount of options.bodyCounts) {
      const turns = await takeTurns(able, () => ['bodySteps', bodyCount], options.rounds);
      results.push({ ...compare(`${name}, ${bodyCount}`, turns), scene: name, size, bodyCount });
    }
  }

  const mostBodies = Math.max(...options.bodyCounts);
  const charted = results.filter(({ bodyCount }) => bodyCount === mostBodies);
  if (options.chart) writeFileSync(options.chart, drawChart(charted));
  return {
    tables: [
      reportTimes('Microseconds per body-step', results, CONTROLLERS),
      'Among the boxes, the bodies share the cost of moving 200 of them.',
      reportTimes(
        'The same, beside controllers that only push out of overlaps',
        results,
        PUSH_OUTS,
      ),
      reportWork(results, options.engines),
    ],
    targets: [
      ...worstTarget('Body-step', results, CONTROLLERS, 5),
      ...worstTarget('Body-step against a push-out', results, PUSH_OUTS, 1),
    ],
  };
}
