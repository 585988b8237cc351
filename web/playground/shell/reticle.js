// A mark on the target that the player is locked on to.

import { Vector3 } from 'three';
import { byId } from '../dom.js';

/** It closes in on each new target. */
const ARRIVAL = { scale: [2.5, 1], rotate: ['-45deg', '0deg'], opacity: [0, 1] };
const ARRIVAL_TIMING = { duration: 160, easing: 'ease-out' };

/** @param {import('./game.js').Game} game */
export function showReticle(game) {
  const reticle = byId('reticle');
  const point = new Vector3();
  /** @type {unknown} */
  let marked = null;

  game.onFrame(() => {
    const { target, targetPoint } = game.player;
    if (targetPoint) point.copy(targetPoint).project(game.camera);
    const isShown = targetPoint !== null && Math.abs(point.z) < 1;
    reticle.toggleAttribute('hidden', !isShown);
    if (isShown) {
      reticle.style.left = `${50 + 50 * point.x}%`;
      reticle.style.top = `${50 - 50 * point.y}%`;
      if (target !== marked) reticle.animate(ARRIVAL, ARRIVAL_TIMING);
    }
    marked = isShown ? target : null;
  });
}
