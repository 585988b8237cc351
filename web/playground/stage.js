// The renderer and the camera.

import { PerspectiveCamera, WebGLRenderer } from 'three';
import { byId } from './dom.js';

/** Denser screens cost far more to fill than they show. */
const MAX_PIXEL_RATIO = 2;

/** Throws without WebGL. */
export function createStage() {
  const renderer = new WebGLRenderer({ canvas: byId('stage'), antialias: true });
  renderer.shadowMap.enabled = true;

  // The near plane's corners must stay inside the capsule, or walls would open up close by.
  const camera = new PerspectiveCamera(70, 1, 0.06, 500);

  function fitWindow() {
    renderer.setPixelRatio(Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  }
  window.addEventListener('resize', fitWindow);
  fitWindow();

  return { renderer, camera };
}
