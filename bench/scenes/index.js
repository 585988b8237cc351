import { Box3 } from 'three';
import { listLevels, loadLevel } from '../../test_support/levels.js';
import { collectTriangles } from '../../web/three/collect-triangles.js';
import { buildCity } from './city.js';
import { buildCourse } from './course.js';
import { buildTerrain } from './terrain.js';

/**
 * Every scene, as `{ name, load }`. `load` gives `{ positions, indices, spawns, fallenOutY }`:
 * plain data, so that each engine's process gets the very same scene.
 */
export function listScenes() {
  const generated = (name, build) => ({
    name,
    load() {
      const { object, spawns } = build();
      return sceneOf(collectTriangles(object), spawns);
    },
  });
  const levels = listLevels().map((level) => ({
    name: level.name,
    load: async () => sceneOf(await loadLevel(level), [level.spawn]),
  }));
  return [
    generated('course', buildCourse),
    ...levels,
    generated('terrain', buildTerrain),
    generated('city', buildCity),
  ];
}

function sceneOf({ positions, indices }, spawns) {
  const fallenOutY = new Box3().setFromArray(positions).min.y - 1;
  return { positions, indices, spawns, fallenOutY };
}
