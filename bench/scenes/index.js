import { Box3 } from 'three';
import { listLevels, loadLevel } from '../../test_support/levels.js';
import { collectTriangles } from '../../web/three/collect-triangles.js';
import { buildBoxes } from './boxes.js';
import { buildCity } from './city.js';
import { buildCourse } from './course.js';
import { buildTerrain } from './terrain.js';

/**
 * Every scene, as `{ name, load }`. `load` gives `{ positions, indices, spawns, fallenOutY, boxes }`:
 * plain data, so that each engine's process gets the very same scene.
 */
export function listScenes() {
  const levels = listLevels().map((level) => ({
    name: level.name,
    load: async () => sceneOf(await loadLevel(level), [level.spawn]),
  }));
  return [
    { name: 'course', load: loadCourse },
    ...levels,
    { name: 'terrain', load: () => flatten(buildTerrain()) },
    { name: 'city', load: loadCity },
    { name: 'boxes', load: () => flatten(buildBoxes()) },
  ];
}

export const loadCourse = () => flatten(buildCourse());
export const loadCity = () => flatten(buildCity());

export function flatten({ object, spawns, ...rest }) {
  return { ...sceneOf(collectTriangles(object), spawns), ...rest };
}

function sceneOf({ positions, indices }, spawns) {
  const fallenOutY = new Box3().setFromArray(positions).min.y - 1;
  return { positions, indices, spawns, fallenOutY, boxes: [] };
}
