// The slowest steps of one body, and the garbage that steps leave.

import { Session } from 'node:inspector/promises';
import { STEPS_PER_SECOND } from '../body.js';
import { inOwnProcess } from '../engine-process.js';
import { createWorld } from '../engines/surefoot.js';
import { wander } from '../paths.js';
import { figure, table, target } from '../report.js';
import { loadCourse } from '../scenes/index.js';
import { microsecondsOf, quantile, sum } from '../statistics.js';

const LIVES = 30;
const STEPS_PER_LIFE = 10 * STEPS_PER_SECOND;
/** The same steps are played again and each keeps its least time, which sheds interruptions. */
const PLAYS = 4;
const STEPS_PER_MINUTE = 60 * STEPS_PER_SECOND;
const MINUTES_TO_OPTIMISE = 200;

function play(world, body, { spawns, fallenOutY }) {
  const times = [];
  for (let life = 0; life < LIVES; life++) {
    const spawn = spawns[life % spawns.length];
    body.teleport(spawn);
    for (const wish of wander(life).take(STEPS_PER_LIFE)) {
      body.drive(wish);
      times.push(microsecondsOf(world.step));
      if (body.body.feet.y < fallenOutY) body.teleport(spawn);
    }
  }
  return times;
}

/** Bytes that a node of a heap profile, and all that it calls, allocated within the package. */
function bytesInPackage({ callFrame, selfSize, children }, isInside = false) {
  isInside ||= callFrame.url.includes('/web/core/');
  return (isInside ? selfSize : 0) + sum(children.map((child) => bytesInPackage(child, isInside)));
}

/** Whole bytes for each step of a game's first minute, and once V8 has optimised the call. */
export async function countGarbage(scene) {
  const world = await createWorld(scene);
  world.addBody(scene.spawns[0]).drive(wander('garbage').next().value);
  const playMinute = () => {
    for (let i = 0; i < STEPS_PER_MINUTE; i++) world.step();
  };

  const session = new Session();
  session.connect();
  async function sampleMinute() {
    await session.post('HeapProfiler.startSampling', {
      samplingInterval: 64,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    playMinute();
    const { profile } = await session.post('HeapProfiler.stopSampling');
    return Math.round(bytesInPackage(profile.head) / STEPS_PER_MINUTE);
  }

  // The first step compiles the functions that it calls.
  world.step();
  const first = await sampleMinute();
  for (let i = 0; i < MINUTES_TO_OPTIMISE; i++) playMinute();
  return [first, await sampleMinute()];
}

export async function timeSteps(scene) {
  const world = await createWorld(scene);
  const body = world.addBody(scene.spawns[0]);
  const plays = Array.from({ length: PLAYS }, () => play(world, body, scene));
  const least = plays[0].map((_, i) => Math.min(...plays.map((times) => times[i])));
  const times = [0.5, 0.999, 1].map((share) => quantile(least, share));
  return [...times, quantile(plays.at(-1), 0.999)];
}

export async function measure({ scenes }) {
  const rows = [];
  for (const { name, load } of scenes) {
    rows.push([
      name,
      ...(await inOwnProcess(import.meta.url, timeSteps, await load())).map(figure),
    ]);
  }
  const headings = ['Scene', 'Median', '99.9%', 'Worst', '99.9%, with interruptions'];
  const garbage = await inOwnProcess(import.meta.url, countGarbage, loadCourse());
  return {
    tables: [table('Microseconds per `world.step` of one body', headings, rows)],
    targets: ['in the first minute', 'once optimised'].map((when, i) => {
      const value = garbage[i];
      return target(`Garbage per \`world.step\`, ${when}`, {
        ours: `${value} B`,
        value,
        atMost: 0,
        unit: ' B',
      });
    }),
  };
}
