// One request for the pointer lock, with the differences between browsers evened out.

/**
 * Asks for raw movement, free of the system's acceleration, and settles for plain movement.
 * Rejects if the lock is refused.
 * @param {HTMLElement} element
 * @returns {Promise<{ isRaw: boolean }>}
 */
export async function requestLock(element) {
  // A browser that does not know the option grants the lock without reading it.
  let knowsRaw = false;
  const options = {
    get unadjustedMovement() {
      knowsRaw = true;
      return true;
    },
  };

  try {
    await (element.requestPointerLock(options) ?? outcomeFromEvents(element));
    return { isRaw: knowsRaw };
  } catch (error) {
    const mayBeRawAlone = error instanceof UnexplainedRefusal && knowsRaw;
    if (!mayBeRawAlone && /** @type {Error} */ (error).name !== 'NotSupportedError') throw error;
  }
  await (element.requestPointerLock() ?? outcomeFromEvents(element));
  return { isRaw: false };
}

class UnexplainedRefusal extends Error {}

/**
 * Stands in for the promise that older browsers do not return.
 * @param {HTMLElement} element
 * @returns {Promise<unknown>}
 */
function outcomeFromEvents({ ownerDocument }) {
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new UnexplainedRefusal());
    ownerDocument.addEventListener('pointerlockchange', resolve, { signal });
    ownerDocument.addEventListener('pointerlockerror', refuse, { signal });
  }).finally(() => listening.abort());
}
