// Packs the module for embedding. web/core/built-in-module.js unpacks it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import {
  allLocals,
  NEXT_KIND,
  READ,
  STREAM_OF,
  useLocal,
  WRITE,
} from '../web/core/module-streams.js';

/** @param {Uint8Array} wasm */
export function packModule(wasm) {
  /** @type {number[][]} */
  const streams = [];
  const recent = allLocals();
  let kind = 0;
  for (const byte of wasm) {
    const rank = recent.indexOf(byte);
    if (kind === READ || kind === WRITE) useLocal(recent, rank);
    (streams[STREAM_OF[kind]] ??= []).push(kind === READ ? rank : byte);
    kind = NEXT_KIND[256 * kind + byte];
  }

  const sorted = 'build/surefoot.streams';
  writeFileSync(sorted, Uint8Array.from(streams.flat()));
  return {
    deflatedBase64: execFileSync('zopfli', ['--zlib', '--i200', '-c', sorted]).toString('base64'),
    streamStarts: streams.map((_, i) => streams.slice(0, i).flat().length),
    byteLength: wasm.length,
  };
}
