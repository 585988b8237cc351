// Building the city's million triangles, from arrays that the caller keeps.

import { inOwnProcess, startEngines } from '../engine-process.js';
import { bytesHeldByEach } from '../memory.js';
import { figure, target, whole } from '../report.js';
import { loadCity } from '../scenes/index.js';
import { median } from '../statistics.js';

const NAMES = ['surefoot', 'mesh-bvh'];

export async function bytesPerTriangle(name, scene) {
  const engine = await import(`../engines/${name}.js`);
  return (await bytesHeldByEach(engine, 6, () => engine.build(scene))) / (scene.indices.length / 3);
}

export async function measure({ rounds }) {
  const city = loadCity();
  // As three.js holds them, so that neither side has to convert.
  const scene = { ...city, positions: Float32Array.from(city.positions) };

  using engines = await startEngines(NAMES);
  const times = engines.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, engine] of engines.entries())
      times[i].push(await engine.ask('timeBuild', scene));
  }
  const [ours, theirs] = times.map(median);
  const bytes = [];
  for (const name of NAMES)
    bytes.push(await inOwnProcess(import.meta.url, bytesPerTriangle, name, scene));

  return {
    targets: [
      target(`Building ${whole(scene.indices.length / 3)} triangles`, {
        ours: `${figure(ours)} ms`,
        against: `three-mesh-bvh: ${figure(theirs)} ms`,
        value: theirs / ours,
        atLeast: 2,
      }),
      target('Memory held for a triangle', {
        against: `three-mesh-bvh, with its geometry: ${figure(bytes[1])} B`,
        value: bytes[0],
        atMost: 80,
        unit: ' B',
      }),
    ],
  };
}
