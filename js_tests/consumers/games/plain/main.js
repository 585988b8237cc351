// A game with no three.js, which imports every entry point that does without it.

import { createWorld } from 'surefoot';
import * as input from 'surefoot/input';
import * as rapier from 'surefoot/rapier';
import * as table from 'surefoot/tuning';
import { walk } from './walk.js';
// Each way of importing has its own.
import wasmUrl from './wasm-url.js';

function walkInWorker(request) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? 'The worker did not load'));
  }).finally(() => worker.terminate());
}

window.game = {
  exported: Object.keys({ ...input, ...rapier, ...table }),
  walkInPage: async (tuning) => walk(await createWorld(), tuning),
  walkInWorker: (tuning) => walkInWorker({ tuning }),
  walkPrecompiled: async (tuning) =>
    walkInWorker({ tuning, module: await WebAssembly.compileStreaming(fetch(wasmUrl)) }),
};
