// Sky, fog, sun and shadows. All follow the camera, so a scene can be of any size and anywhere.

import { Fog, HemisphereLight, Vector3 } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { palette } from './palette.js';
import { createSky } from './sky.js';

const TO_SUN = new Vector3(-0.62, 0.66, 0.42).normalize();

/** Metres from the camera. */
const SHADOW_REACH = 80;

/**
 * @param {{root: import('three').Scene}} context The scene's.
 * @param {{visibility?: number}} [options] Metres at which the fog hides everything.
 */
export function addDaylight({ root }, { visibility = 320 } = {}) {
  const ambient = new HemisphereLight(palette.skyLight, palette.bounceLight, 1.8);
  root.add(createSky(TO_SUN), createSun(), ambient);
  root.fog = new Fog(palette.horizon, visibility / 16, visibility);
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
