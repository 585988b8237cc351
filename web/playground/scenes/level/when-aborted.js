/**
 * Frees something when the scene is left, or now if it was left while that was being made.
 * @param {AbortSignal} signal
 * @param {() => void} free
 */
export function whenAborted(signal, free) {
  if (signal.aborted) free();
  else signal.addEventListener('abort', free);
}
