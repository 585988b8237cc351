// Unpacks the embedded module. Base64 of plain WebAssembly would gzip two thirds larger.
import { packed } from '../generated/module.js';
import { NEXT_KIND, STREAM_OF } from './module-streams.js';

const { deflatedBase64, streamStarts, byteLength } = packed;

async function inflateStreams() {
  const text = atob(deflatedBase64);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);

  const { readable, writable } = new DecompressionStream('deflate');
  const writer = writable.getWriter();
  writer.write(deflated);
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
  for (let at = 0, kind = 0; at < byteLength; at++) {
    kind = NEXT_KIND[256 * kind + (bytes[at] = streams[cursors[STREAM_OF[kind]]++])];
  }
  return bytes;
}

export async function builtInModule() {
  return mergeStreams(await inflateStreams());
}
