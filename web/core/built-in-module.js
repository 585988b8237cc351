// Unpacks the embedded module. Base64 of plain WebAssembly would gzip two thirds larger.
import { packed } from '../generated/module.js';
import { allLocals, NEXT_KIND, READ, STREAM_OF, useLocal, WRITE } from './module-streams.js';

const { deflatedBase64, streamStarts, byteLength } = packed;

async function inflateStreams() {
  const { readable, writable } = new DecompressionStream('deflate');
  const writer = writable.getWriter();
  writer.write(Uint8Array.fromBase64(deflatedBase64));
  writer.close();
  const reader = readable.getReader();
  const bytes = new Uint8Array(byteLength);
  for (let at = 0; at < byteLength;) {
    const chunk = /** @type {Uint8Array} */ ((await reader.read()).value);
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** @param {Uint8Array} streams */
function mergeStreams(streams) {
  const cursors = Uint32Array.from(streamStarts);
  const bytes = new Uint8Array(byteLength);
  const recent = allLocals();
  for (let at = 0, kind = 0; at < byteLength; at++) {
    let byte = streams[cursors[STREAM_OF[kind]]++];
    if (kind === READ) byte = useLocal(recent, byte);
    if (kind === WRITE) useLocal(recent, recent.indexOf(byte));
    kind = NEXT_KIND[256 * kind + (bytes[at] = byte)];
  }
  return bytes;
}

export async function builtInModule() {
  return mergeStreams(await inflateStreams());
}
