// Sky, fog, sun and shadows, for a scene of any size and place.

import { DirectionalLight, Fog, HemisphereLight, Vector3 } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { palette } from './palette.js';
import { createSky } from './sky.js';

/** @import { Box3, Scene } from 'three' */

export const TO_SUN = new Vector3(-0.6, 0.66, 0.42).normalize();
const SUN_INTENSITY = 2.85;
const AMBIENT_INTENSITY = 2.2;

/** Metres from the camera, for shadows that follow it. */
const SHADOW_REACH = 50;

/**
 * @param {{root: Scene}} context
 * @param {object} [options]
 * @param {number} [options.visibility] Metres at which the fog hides everything.
 * @param {Box3} [options.bounds] Of all that has shadows, if it is no more than about 150 m across.
 *   That is cheaper and sharper than without, when shadows follow the camera.
 */
export function addDaylight({ root }, { visibility = 340, bounds } = {}) {
  const sun = bounds ? createSunOver(bounds) : createFollowingSun();
  sun.castShadow = true;
  sun.shadow.radius = 1.3;
  const ambient = new HemisphereLight(palette.skyLight, palette.bounceLight, AMBIENT_INTENSITY);
  root.add(createSky(TO_SUN), sun, ambient);
  root.fog = new Fog(palette.horizon, visibility / 16, visibility);
}

function createFollowingSun() {
  const sun = new SunLight(palette.sun, SUN_INTENSITY);
  sun.position.copy(TO_SUN);
  sun.shadow.camera.far = SHADOW_REACH;
  // Metres: what the filter spans in the far cascade, or surfaces would shade themselves.
  sun.shadow.normalBias = 0.25;
  return sun;
}

/** @param {Box3} bounds */
function createSunOver(bounds) {
  const sun = new DirectionalLight(palette.sun, SUN_INTENSITY);
  sun.position.copy(TO_SUN);
  sun.updateMatrixWorld();

  const { shadow } = sun;
  shadow.updateMatrices(sun);
  const { min, max } = bounds.clone().applyMatrix4(shadow.camera.matrixWorldInverse);
  const [left, right, bottom, top] = [min.x, max.x, min.y, max.y];
  Object.assign(shadow.camera, { left, right, bottom, top, near: -max.z, far: -min.z });
  shadow.camera.updateProjectionMatrix();
  shadow.mapSize.setScalar(2048);
  const texel = Math.max(right - left, top - bottom) / shadow.mapSize.x;
  shadow.normalBias = 1.6 * texel;
  return sun;
}
