// The renderer and the camera.

import { MathUtils, PerspectiveCamera, WebGLRenderer } from 'three';
import { byId } from '../dom.js';

/** Denser screens cost far more to fill than they show. */
const MAX_PIXEL_RATIO = 2;

/**
 * Null without WebGL 2.
 * @param {import('./settings.js').Settings} settings
 */
export function createStage(settings) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId('stage'));
  const context = canvas.getContext('webgl2', { antialias: true });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  // The near plane's corners must stay inside the capsule, or walls would open up close by.
  const camera = new PerspectiveCamera(undefined, undefined, 0.06, 500);

  function fitCamera() {
    camera.aspect = canvas.clientWidth / canvas.clientHeight || 1;
    // An upright screen opens the view further, or it would be a slot.
    const halfHeight = Math.tan(MathUtils.degToRad(settings.values.fieldOfView) / 2);
    const widening = Math.max(camera.aspect ** -0.5, 1);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight * widening));
    camera.updateProjectionMatrix();
  }

  function fitWindow() {
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, pixelRatio);
    fitCamera();
  }

  addEventListener('resize', fitWindow);
  settings.onChange(fitCamera);
  fitWindow();
  return { renderer, camera };
}
