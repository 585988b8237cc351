import { Vector3 } from 'three';

/**
 * Where to draw a body's feet: between its last two steps, and never across a teleport.
 * @param {import('surefoot').World} world
 * @param {import('surefoot').Body} body
 */
export function trackFeet(world, body) {
  const [from, to, between] = [0, 1, 2].map(() => new Vector3().copy(body.feet));
  let alpha = 1;

  const dispose = world.listen({
    beforeStep: () => void from.copy(body.feet),
    afterStep: () => void to.copy(body.feet),
    draw: (share) => void (alpha = share),
  });

  /** The result is reused by the next call. */
  function read() {
    const wasTeleported = !to.equals(body.feet);
    if (wasTeleported) from.copy(to.copy(body.feet));
    return between.lerpVectors(from, to, alpha);
  }
  return { read, dispose };
}
