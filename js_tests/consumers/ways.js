// Each way to get a game to a browser, set up as docs/importing.md says and no further.

import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { serveFolder } from '../../test_support/browser.js';
import { ROOT } from './install.js';
import { startVite } from './vite-dev.js';

const MANUAL = fs.readFileSync(join(ROOT, 'docs/importing.md'), 'utf8');
const [, IMPORT_MAP] = MANUAL.match(/<script type="importmap">(.*?)<\/script>/s);
const [, POLICY] = MANUAL.match(/^Content-Security-Policy: (.*)$/m);

const WEBPACK_SUCCESS = 'webpack compiled successfully\n';

const tool = (name) => join(ROOT, 'js_tests/consumers/node_modules/.bin', name);

function writePage(folder, { policy = POLICY, head = '' } = {}) {
  const page = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    ${head}
    <canvas></canvas>
    <script type="module" src="./main.js"></script>`;
  fs.writeFileSync(join(folder, 'index.html'), page);
  // Chromium asks for this unprompted, and logs an error if it is missing.
  fs.writeFileSync(join(folder, 'favicon.ico'), '');
}

async function serve(folder, warnings) {
  return { ...(await serveFolder(folder, { base: '/game/' })), warnings: () => warnings };
}

/** Bundles into dist/, and serves that alone. */
function bundle({ project, run }, name, ...args) {
  const { stdout, stderr } = run(project, tool(name), ...args);
  return serve(join(project, 'dist'), (stdout + stderr).replace(WEBPACK_SUCCESS, ''));
}

/** For a bundler that makes no page. */
async function bundleUnderPage(game, ...command) {
  const site = await bundle(game, ...command);
  writePage(join(game.project, 'dist'));
  return site;
}

const VITE_WASM_URL = `export { default } from 'surefoot/surefoot.wasm?url';`;

/**
 * `wasmUrl` is a module that exports the address of the WebAssembly file. `start` takes the game's
 * `project` folder, `entries`, `peers` and `run` function, and gives `{ url, warnings(), close() }`.
 */
export const ways = {
  'a Vite build': {
    wasmUrl: VITE_WASM_URL,
    start(game) {
      writePage(game.project);
      return bundle(game, 'vite', 'build', '--base=./', '--logLevel=warn');
    },
  },

  "Vite's dev server": {
    wasmUrl: VITE_WASM_URL,
    start({ project }) {
      writePage(project);
      return startVite(tool('vite'), project);
    },
  },

  esbuild: {
    wasmUrl: `export { default } from 'surefoot/surefoot.wasm';`,
    start(game) {
      const options = ['--bundle', '--minify', '--format=esm', '--loader:.wasm=file'];
      const output = ['--outdir=dist', '--log-level=warning'];
      return bundleUnderPage(game, 'esbuild', ...game.entries, ...options, ...output);
    },
  },

  webpack: {
    wasmUrl: `export default new URL('surefoot/surefoot.wasm', import.meta.url);`,
    start(game) {
      const options = ['--mode=production', '--stats=errors-warnings'];
      // With three.js, a game is past the 244 KiB at which webpack advises splitting it, and
      // takes seconds to minify.
      if (game.peers.includes('three'))
        options.push('--no-performance', '--no-optimization-minimize');
      return bundleUnderPage(game, 'webpack', './main.js', ...options);
    },
  },

  'an import map': {
    wasmUrl: `export default import.meta.resolve('surefoot/surefoot.wasm');`,
    start({ project, entries }) {
      writePage(project, {
        policy: `${POLICY} 'sha256-${hash('sha256', IMPORT_MAP, 'base64')}'`,
        head: `<script type="importmap">${IMPORT_MAP}</script>`,
      });
      // An import map does not reach a worker.
      if (entries.includes('worker.js')) {
        const worker = join(project, 'worker.js');
        const path = JSON.parse(IMPORT_MAP).imports.surefoot;
        const source = fs.readFileSync(worker, 'utf8');
        fs.writeFileSync(worker, source.replace(`from 'surefoot'`, `from '${path}'`));
      }
      return serve(project, '');
    },
  },
};
