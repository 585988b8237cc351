// What stops the game altogether, and how the page says so.

import { createWorld } from 'surefoot';
import { byId } from '../dom.js';

/** The smallest module that needs SIMD: it declares the type of a function that returns a v128. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

const BROWSERS = 'It runs in current versions of Chrome, Edge, Firefox and Safari.';

export const NO_WEBGL =
  'This page needs WebGL 2, which is missing or turned off. ' +
  'Try turning on graphics acceleration in the browser’s settings.';

const LOST_WEBGL =
  'The browser has taken WebGL away from this page, as it does when graphics memory runs short. ' +
  'The game is paused until it comes back.';

/**
 * Covers the page with the reason that it cannot run.
 * @param {string | null} message Null uncovers it.
 */
export function showProblem(message) {
  byId('problem-text').textContent = message;
  byId('problem').hidden = message === null;
  // Unseen, it can take neither the focus nor a gamepad's presses.
  byId('menu').style.display = message === null ? '' : 'none';
  byId('reload').onclick = () => location.reload();
}

/** Loads surefoot's module, and says why if that fails. */
export async function findEngineProblem() {
  if (typeof WebAssembly !== 'object') {
    return 'This page needs WebAssembly, which is turned off, as it is in Lockdown Mode.';
  }
  if (!WebAssembly.validate(SIMD_PROBE)) {
    return `This page needs WebAssembly with SIMD, which this browser or processor lacks. ${BROWSERS}`;
  }
  try {
    (await createWorld()).dispose();
    return null;
  } catch (error) {
    return `The movement engine could not start (${error}). ${BROWSERS}`;
  }
}

/**
 * @param {import('./game.js').Game} game
 * @param {import('./flow.js').Flow} flow
 */
export function surviveLostContext(game, flow) {
  const canvas = game.renderer.domElement;
  canvas.addEventListener('webglcontextlost', () => {
    flow.hold(true);
    showProblem(LOST_WEBGL);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    // three.js uploads everything again, but not a shadow that is drawn only once.
    game.root.traverse((/** @type {any} */ { shadow }) => shadow && (shadow.needsUpdate = true));
    flow.hold(false);
    showProblem(null);
    game.requestDraw();
  });
}
