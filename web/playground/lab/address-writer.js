// Keeps the address bar up to date, within what browsers allow.

/** Safari throws past 100 calls of replaceState in 30 s, or in 10 s in later versions. */
const MAX_WRITES = 90;
const WINDOW_MS = 30_000;

/** While changes keep coming. It leaves a third of `MAX_WRITES` for `flush`. */
const INTERVAL_MS = 500;

/** @param {() => void} write Puts the latest state in the address bar. */
export function createAddressWriter(write) {
  let isStale = false;
  let recentWrites = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** Writes a waiting change now, if the limit allows. */
  function flush() {
    if (!isStale) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      flush();
    }, INTERVAL_MS);
    if (recentWrites >= MAX_WRITES) return;

    recentWrites++;
    setTimeout(() => recentWrites--, WINDOW_MS);
    try {
      write();
      isStale = false;
    } catch (error) {
      // The browser's limit is lower than ours, or is shared. The timer tries again.
      if (/** @type {Error} */ (error).name !== 'SecurityError') throw error;
    }
  }

  /** Writes now after a quiet spell, and otherwise soon. */
  function request() {
    isStale = true;
    if (timer === undefined) flush();
  }

  return { request, flush };
}
