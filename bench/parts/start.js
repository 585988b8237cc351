// What a game downloads, and how long it waits: each program in starts/, bundled as a game would.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempDisposableSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { gzippedBytes } from '../../test_support/size.js';
import { figure, table, target } from '../report.js';
import { median, sum } from '../statistics.js';

const PROGRAMS = [
  { name: 'surefoot', title: 'surefoot' },
  { name: 'crashcat', title: 'crashcat' },
  { name: 'jolt', title: 'Jolt', wasm: 'jolt-physics/jolt-physics.wasm.wasm' },
  { name: 'rapier', title: 'Rapier' },
];

const sourceOf = (name) => join(import.meta.dirname, `../starts/${name}.js`);

/** Writes the program into `outDir` as one minified file. Returns the gzipped kB of all there. */
async function bundle({ name, wasm }, outDir) {
  const rollupOptions = { output: { entryFileNames: 'main.mjs', codeSplitting: false } };
  await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: sourceOf(name), outDir, minify: true, rollupOptions },
  });
  if (wasm) copyFileSync(fileURLToPath(import.meta.resolve(wasm)), join(outDir, basename(wasm)));
  const gzipped = (file) => gzipSync(readFileSync(join(outDir, file)), { level: 9 }).length;
  return sum(readdirSync(outDir).map(gzipped)) / 1000;
}

/** Milliseconds from the import to the end of the first step, in a fresh process. */
function timeStart(file) {
  const script = `const start = performance.now();
    const { y } = await import(process.argv[1]);
    console.log(performance.now() - start);
    process.exit(Number.isFinite(y) ? 0 : 1);`;
  const url = pathToFileURL(file).href;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script, url]));
}

export async function measure({ rounds }) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'surefoot-'));
  const results = [];
  for (const program of PROGRAMS) {
    const outDir = join(folder.path, program.name);
    const files = [join(outDir, 'main.mjs'), sourceOf(program.name)];
    results.push({ ...program, files, kB: await bundle(program, outDir), times: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { files, times } of results) times.push(files.map(timeStart));
  }
  for (const result of results) {
    [result.bundled, result.unbundled] = [0, 1].map((i) => median(result.times.map((t) => t[i])));
  }

  const [ours, ...peers] = results;
  const bestBy = (key) => peers.toSorted((a, b) => a[key] - b[key])[0];
  const startTarget = (form) =>
    target(`Import to first step, ${form}`, {
      ours: `${figure(ours[form])} ms`,
      against: `${bestBy(form).title}: ${figure(bestBy(form)[form])} ms`,
      value: ours[form] / bestBy(form)[form],
      atMost: 0.5,
    });
  const rows = results.map(({ title, kB, bundled, unbundled }) => [
    title,
    ...[kB, bundled, unbundled].map(figure),
  ]);
  const headings = ['Engine', 'Gzipped, kB', 'Import to first step, ms', 'The same, unbundled'];
  return {
    tables: [table('A bundled program that steps one character', headings, rows)],
    targets: [
      target('All of `surefoot`, bundled and gzipped', {
        against: `${bestBy('kB').title}, the part that is used: ${figure(bestBy('kB').kB)} kB`,
        value: (await gzippedBytes()) / 1000,
        atMost: 60,
        unit: ' kB',
      }),
      startTarget('bundled'),
      startTarget('unbundled'),
    ],
  };
}
