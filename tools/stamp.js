// Records, or checks, the hash of the sources that a part of web/generated/ was built from.
// Usage: node tools/stamp.js check|write module|types
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';

/** @type {Record<string, string[]>} */
const SOURCES = {
  module: [
    'c/include',
    'c/src',
    'c/wasm',
    'c/module.mk',
    'tools/generate.js',
    'tools/pack-module.js',
    'tools/state-diagram.js',
    'web/core/module-streams.js',
  ],
  types: [
    'web/core',
    'web/input',
    'web/three',
    'web/rapier',
    'web/generated/module.sha256',
    'tools/tsconfig.types.json',
  ],
};

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Line ends are left out, so that a Windows checkout is not stale.
 * @param {string} path
 */
const readText = (path) => readFileSync(path, 'utf8').replaceAll('\r', '');

const [action, part] = process.argv.slice(2);
const hash = createHash('sha256');
for (const path of SOURCES[part].flatMap(filesUnder)) hash.update(`${path}\0${readText(path)}\0`);
const digest = `${hash.digest('hex')}\n`;
const stamp = `web/generated/${part}.sha256`;

if (action === 'write') {
  writeFileSync(stamp, digest);
} else if (!existsSync(stamp) || readText(stamp) !== digest) {
  console.log(`${stamp} does not match its sources; "make generated" rebuilds it.`);
  process.exitCode = 1;
}
