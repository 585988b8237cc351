// The C library, through native.c.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { figure, table } from '../report.js';
import { median } from '../statistics.js';

const PROGRAM = 'build/bench-native';
const MEASURES = ['Build, ms', 'Body-step with 200 bodies, µs', 'Ray, µs'];

export function measure({ rounds }) {
  const cwd = join(import.meta.dirname, '../..');
  execFileSync('make', ['--silent', PROGRAM], { cwd, stdio: ['ignore', 2, 2] });
  const output = execFileSync(join(cwd, PROGRAM), [rounds], { encoding: 'utf8' });
  const lines = output
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  const rows = MEASURES.map((name, i) => [name, figure(median(lines.map((line) => line[i])))]);
  return {
    tables: [table('Native C, on hills of a million triangles', ['Measure', 'Time'], rows)],
  };
}
