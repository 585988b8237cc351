// The results as Markdown.

import { cpus } from 'node:os';
import { ENGINE_TITLES } from './engines/index.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const whole = (value) => Math.round(value).toLocaleString('en-US');

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function table(headings, rows) {
  const alignments = headings.map((_, i) => (i === 0 ? '---' : '---:'));
  return [headings, alignments, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function describeMachine() {
  return `${cpus()[0]?.model.trim() ?? 'Unknown CPU'}, ${cpus().length} cores, Node ${process.version}.`;
}

/** Each result is `{ scene, triangles, bodyCount, rounds }`, with `rounds` keyed by engine. */
export function reportBodySteps(results, engines) {
  const titles = engines.map((name) => ENGINE_TITLES[name]);
  const peers = engines.filter((name) => name !== 'surefoot');
  const hasRatio = peers.length > 0 && engines.includes('surefoot');

  const timeRows = results.map(({ scene, triangles, bodyCount, rounds }) => {
    const timeOf = (name) => median(rounds[name].map((round) => round.microseconds));
    const cells = [scene, whole(triangles), whole(bodyCount)];
    cells.push(...engines.map((name) => timeOf(name).toFixed(2)));
    if (hasRatio)
      cells.push(`${(Math.min(...peers.map(timeOf)) / timeOf('surefoot')).toFixed(1)}x`);
    return cells;
  });
  const ratioHeading = hasRatio ? ['Fastest peer / surefoot'] : [];

  const workRows = results.map(({ scene, bodyCount, rounds }) => [
    scene,
    whole(bodyCount),
    ...engines.map((name) => describeWork(rounds[name])),
  ]);

  return [
    '## Microseconds per body-step',
    table(['Scene', 'Triangles', 'Bodies', ...titles, ...ratioHeading], timeRows),
    '## Distance walked, and share of steps grounded',
    table(['Scene', 'Bodies', ...titles], workRows),
  ].join('\n\n');
}

function describeWork(rounds) {
  const metres = sum(rounds.map((round) => round.metres));
  const groundedShare = sum(rounds.map((round) => round.groundedShare)) / rounds.length;
  return `${whole(metres)} m, ${whole(100 * groundedShare)}%`;
}
