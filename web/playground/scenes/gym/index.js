// The gym: a station for each thing that the controller does.

import { addObject } from 'surefoot/three';
import { addDaylight } from '../../kit/daylight.js';
import { createCourse } from './course.js';

/** @param {{world: import('surefoot').World, root: import('three').Group, signal: AbortSignal}} context */
export async function createScene(context) {
  const { world, root } = context;
  const { solid, movers, animate, signs, spawn, respawnBelow } = createCourse();
  root.add(solid, signs, ...movers);
  addDaylight(context);
  addObject(world, solid);
  animate(0);
  for (const mover of movers) addObject(world, mover, { moving: true });
  return { spawn, respawnBelow, tick: (dt, time) => animate(time) };
}
