// Packs the module for embedding. web/core/engine.js unpacks it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { NEXT_KIND, STREAM_OF } from '../web/core/module-streams.js';

/** @param {Uint8Array} wasm */
export function packModule(wasm) {
  /** @type {number[][]} */
  const streams = [];
  let kind = 0;
  for (const byte of wasm) {
    (streams[STREAM_OF[kind]] ??= []).push(byte);
    kind = NEXT_KIND[256 * kind + byte];
  }

  const sorted = 'build/surefoot.streams';
  writeFileSync(sorted, Uint8Array.from(streams.flat()));
  return {
    deflatedBase64: execFileSync('zopfli', ['--zlib', '--i30', '-c', sorted]).toString('base64'),
    streamStarts: streams.map((_, i) => streams.slice(0, i).flat().length),
    byteLength: wasm.length,
  };
}
