// Bodies that block each other, and bodies that stand still.

import { Group } from 'three';
import { STEPS_PER_SECOND } from '../body.js';
import { inOwnProcess, startEngines, takeTurns } from '../engine-process.js';
import * as surefoot from '../engines/surefoot.js';
import { bytesHeldByEach } from '../memory.js';
import { wander } from '../paths.js';
import { figure, percent, table, target, whole } from '../report.js';
import { flatten, loadCourse } from '../scenes/index.js';
import { fence, ground, place } from '../scenes/shapes.js';
import { mean, median, medianTime, microsecondsOf } from '../statistics.js';

const COUNTS = [200, 10_000];
const BODIES_PER_PEN = COUNTS[0];
/** Metres: 4.5 m² for each body. */
const PEN_SIZE = 30;

/** Where the item of that index goes, on a square grid of `count` that is `size` wide. */
function gridPlace(index, count, size) {
  const side = Math.ceil(Math.sqrt(count));
  const centreOf = (cell) => size * ((cell + 0.5) / side - 0.5);
  return [centreOf(index % side), centreOf(Math.floor(index / side))];
}

/** One world of like pens, so that a body meets as many walls and others whatever the count. */
function buildPens(count) {
  const penCount = count / BODIES_PER_PEN;
  const size = (PEN_SIZE + 2) * Math.ceil(Math.sqrt(penCount));
  const object = new Group().add(ground(size, 1, () => 0));
  const spawns = [];
  for (let pen = 0; pen < penCount; pen++) {
    const [penX, penZ] = gridPlace(pen, penCount, size);
    object.add(place(fence(PEN_SIZE + 1, 6), penX, penZ));
    for (let i = 0; i < BODIES_PER_PEN; i++) {
      const [x, z] = gridPlace(i, BODIES_PER_PEN, PEN_SIZE);
      spawns.push({ x: penX + x, y: 0.05, z: penZ + z });
    }
  }
  return flatten({ object, spawns, bodiesBlock: true });
}

function walk(world, bodies, paths) {
  bodies.forEach((body, i) => body.drive(paths[i].next().value));
  return microsecondsOf(world.step);
}

/** In JavaScript and WebAssembly together, once the crowd has walked for a while. */
export async function bytesPerBody(scene) {
  const count = scene.spawns.length;
  const bytes = await bytesHeldByEach(surefoot, COUNTS.at(-1) / count, async () => {
    const world = await surefoot.createWorld(scene);
    const bodies = scene.spawns.map(world.addBody);
    const paths = bodies.map((_, i) => wander(i));
    for (let i = 0; i < STEPS_PER_SECOND / 2; i++) walk(world, bodies, paths);
    return world;
  });
  return bytes / count;
}

/** Microseconds of `world.step` for each body: standing where a walk has left it, and walking. */
export async function timeStanding(scene, count, roundCount) {
  const world = await surefoot.createWorld(scene);
  const paths = Array.from({ length: count }, (_, i) => wander(i));
  const bodies = paths.map((_, i) => world.addBody(scene.spawns[i % scene.spawns.length]));
  const overSecond = (step) => mean(Array.from({ length: STEPS_PER_SECOND }, step)) / count;
  const stand = () => overSecond(() => microsecondsOf(world.step));

  const WARM_UP_ROUNDS = 5;
  const rounds = Array.from({ length: WARM_UP_ROUNDS + roundCount }, () => {
    const walking = overSecond(() => walk(world, bodies, paths));
    bodies.forEach((body) => body.stand());
    // Time to land, and for the view to settle.
    stand();
    stand();
    return [stand(), walking];
  }).slice(WARM_UP_ROUNDS);
  return [0, 1].map((i) => median(rounds.map((round) => round[i])));
}

export async function measure({ rounds }) {
  const scenes = COUNTS.map(buildPens);
  using engines = await startEngines(COUNTS.map(() => 'surefoot'));
  for (const [i, engine] of engines.entries()) await engine.ask('openScene', scenes[i]);
  const turns = await takeTurns(engines, (i) => ['bodySteps', COUNTS[i]], rounds, Infinity);
  const [few, many] = turns.map(([, results]) => medianTime(results));

  const bytes = [];
  for (const scene of scenes) bytes.push(await inOwnProcess(import.meta.url, bytesPerBody, scene));
  const rows = turns.map(([, results], i) => [
    whole(COUNTS[i]),
    figure(medianTime(results)),
    whole(bytes[i]),
    figure(mean(results.map((round) => round.speed))),
    percent(mean(results.map((round) => round.groundedShare))),
  ]);

  const [standing, walking] = await inOwnProcess(
    import.meta.url,
    timeStanding,
    loadCourse(),
    200,
    rounds,
  );

  const headings = ['Bodies', 'µs per body-step', 'Bytes a body', 'Metres a second', 'Grounded'];
  return {
    tables: [table('Bodies that block each other', headings, rows)],
    targets: [
      target('Body-step, 10,000 that block each other', {
        ours: `${figure(many)} µs`,
        against: `200 of them: ${figure(few)} µs`,
        value: many / few,
        atMost: 2,
      }),
      target('Memory for each of the 10,000', { value: bytes[1] / 1000, atMost: 4, unit: ' kB' }),
      target('A body standing still, in `world.step`', {
        ours: `${figure(standing)} µs`,
        against: `walking: ${figure(walking)} µs`,
        value: standing / walking,
        atMost: 0.2,
      }),
    ],
  };
}
