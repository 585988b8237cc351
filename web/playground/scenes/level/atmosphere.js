// Daylight, fog and a far plane for a level of any size, indoors or out.

import { AmbientLight, DirectionalLight } from 'three';
import { addDaylight } from '../../kit/daylight.js';
import { palette } from '../../kit/palette.js';

/** The fog hides everything at this many times the level's diagonal, or else at the least, in metres. */
const VISIBILITY = 2.5;
const MIN_VISIBILITY = 200;

/** Intensities. The lamps' is for a level that is all under a roof. */
const FILL = 1.1;
const LAMPS = 1;

/**
 * @param {import('../index.js').SceneContext} context
 * @returns {(level: import('./level.js').Level) => void} Suits them to a level, as it is laid out.
 */
export function addAtmosphere({ root, camera }) {
  addDaylight({ root });
  // Low and across from the sun, so that walls in shadow differ by the way they face.
  const fill = new DirectionalLight(palette.sun, FILL);
  fill.position.set(0.85, 0.1, -0.45);
  const lamps = new AmbientLight(palette.floor);
  root.add(fill, lamps);

  return ({ layout: { bounds, spawns }, span }) => {
    lamps.intensity = (LAMPS * spawns.filter(({ isCovered }) => isCovered).length) / spawns.length;

    const visibility = Math.max(VISIBILITY * bounds.min.distanceTo(bounds.max), MIN_VISIBILITY);
    const fog = /** @type {import('three').Fog} */ (root.fog);
    fog.near *= visibility / fog.far;
    fog.far = visibility;
    camera.far = Math.max(visibility, span);
    camera.updateProjectionMatrix();
  };
}
