// Every feature, at a small size and at a large one.

import { inOwnProcess } from '../engine-process.js';
import { GROWTH, timeFeatures } from '../features/time.js';
import { figure, table, times, whole } from '../report.js';

export function reportFeatures(host, results) {
  const headings = ['Feature', 'Per', 'Size', 'µs', `µs at ${GROWTH}x the size`, 'Growth'];
  const rows = results.map(({ name, unit, grows, size, small, large }) => [
    name,
    unit,
    `${whole(size)} ${grows}`,
    figure(small),
    figure(large),
    times(large / small),
  ]);
  return { tables: [table(`Features, in ${host}`, headings, rows)] };
}

export async function measure({ rounds }) {
  const url = import.meta.resolve('../features/time.js');
  return reportFeatures('Node', await inOwnProcess(url, timeFeatures, rounds));
}
