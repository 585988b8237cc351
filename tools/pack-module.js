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

  // Zopfli finds the seams between streams better in some orders than in others, by up to 0.3 kB.
  const weigh = (/** @type {number[][]} */ order) => deflate(order, 1).length;
  let order = streams;
  let least = weigh(order);
  for (const stream of streams) {
    const others = order.filter((other) => other !== stream);
    for (const trial of [
      [stream, ...others],
      [...others, stream],
      others.toSpliced(1, 0, stream),
    ]) {
      const size = weigh(trial);
      if (size < least) [order, least] = [trial, size];
    }
  }

  return {
    deflatedBase64: deflate(order, 500).toString('base64'),
    streamStarts: streams.map((stream) => order.slice(0, order.indexOf(stream)).flat().length),
    byteLength: wasm.length,
  };
}

/**
 * @param {number[][]} streams
 * @param {number} effort
 */
function deflate(streams, effort) {
  const file = 'build/surefoot.streams';
  writeFileSync(file, Uint8Array.from(streams.flat()));
  return execFileSync('zopfli', ['--zlib', `--i${effort}`, '-c', file]);
}
