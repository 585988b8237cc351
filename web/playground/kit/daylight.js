// Sky, fog, sun and shadows. All follow the camera, so a scene can be of any size and anywhere.

import { Fog, HemisphereLight, Vector3 } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { palette } from './palette.js';
import { createSky } from './sky.js';

const TO_SUN = new Vector3(-0.62, 0.66, 0.42).normalize();

/** Metres from the camera. */
const SHADOW_REACH = 80;

/**
 * Lights a scene until it is left.
 * @param {{root: import('three').Object3D, signal: AbortSignal}} context The scene's.
 * @param {{visibility?: number}} [options] Metres at which the fog hides everything.
 */
export function addDaylight({ root, signal }, { visibility = 320 } = {}) {
  const sun = createSun();
  signal.addEventListener('abort', () => sun.dispose());
  root.add(createSky(TO_SUN), sun, new HemisphereLight(palette.skyLight, palette.bounceLight, 1.9));
  Object.assign(root, { fog: new Fog(palette.horizon, visibility / 16, visibility) });
}

function createSun() {
  const sun = new SunLight(palette.sun, 2.3);
  sun.position.copy(TO_SUN);
  sun.castShadow = true;
  sun.shadow.camera.far = SHADOW_REACH;
  sun.shadow.mapSize.setScalar(1024);
  sun.shadow.normalBias = 0.08;
  sun.shadow.radius = 1.5;
  return sun;
}
