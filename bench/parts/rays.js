// Rays in every direction, from the eyes of bodies that wander through each scene.

import { createRandom } from '../../test_support/random.js';
import { compare, worstTarget } from '../comparison.js';
import { openScenes, startEngines, takeTurns } from '../engine-process.js';
import { ENGINE_TITLES } from '../engines/index.js';
import { createWorld } from '../engines/surefoot.js';
import { wander } from '../paths.js';
import { figure, percent, table } from '../report.js';

const RAYS = 20_000;
const RAYS_PER_WALK = 400;

async function aimRays(scene) {
  const random = createRandom('rays');
  const world = await createWorld(scene);
  const walker = world.addBody(scene.spawns[0]);
  const rays = [];
  for (let walk = 0; rays.length < RAYS; walk++) {
    walker.teleport(scene.spawns[walk % scene.spawns.length]);
    for (const wish of wander(walk).take(RAYS_PER_WALK)) {
      walker.drive(wish);
      world.step();
      const { x, y, z } = walker.body.eye;
      if (y < scene.fallenOutY) break;
      const [rise, heading] = [random(-1, 1), random(0, 2 * Math.PI)];
      const level = Math.sqrt(1 - rise ** 2);
      rays.push([x, y, z, level * Math.cos(heading), rise, level * Math.sin(heading)]);
    }
  }
  world.dispose();
  return Float64Array.from(rays.flat());
}

export async function measure(options) {
  // An Octree's ray gathers every triangle along its whole line, and is far behind the rest.
  const names = options.engines.filter((name) => name !== 'octree');
  const scenes = options.scenes.filter(({ name }) => name !== 'boxes');
  using engines = await startEngines(names);
  const results = [];
  for await (const { name, scene, able } of openScenes(engines, scenes)) {
    const rays = await aimRays(scene);
    results.push(compare(name, await takeTurns(able, () => ['rays', rays], options.rounds)));
  }

  const rows = results.map(({ label, time, rounds, lead }) => [
    label,
    ...names.map((name) => `${figure(1 / time[name])}, ${percent(rounds[name][0].hitShare)}`),
    lead(['jolt'])?.text,
  ]);
  const headings = ['Scene', ...names.map((name) => ENGINE_TITLES[name]), 'Lead over Jolt'];
  return {
    tables: [table('Millions of rays a second, and the share that hit', headings, rows)],
    targets: worstTarget('Ray', results, ['jolt'], 3),
  };
}
