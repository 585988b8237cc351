/** Live JavaScript objects and array buffers, and all of the engine's WebAssembly memory. */
function heldBytes(engine) {
  // The second collection waits for the buffers that the first is still freeing.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers + (engine.wasmBytes?.() ?? 0);
}

/**
 * The bytes that each result of `make` holds. WebAssembly memory never shrinks, so the first
 * `count` go uncounted: they take up its slack, and leave scratch space for the next to reuse.
 */
export async function bytesHeldByEach(engine, count, make) {
  const makeAll = () => Array.fromAsync({ length: count }, make);
  const kept = [await makeAll()];
  const before = heldBytes(engine);
  kept.push(await makeAll());
  return (heldBytes(engine) - before) / kept[1].length;
}
