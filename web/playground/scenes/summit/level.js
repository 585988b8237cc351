// The island's solids. Nothing here needs a renderer or a page.

import { addObject } from 'surefoot/three';
import { Group } from 'three';
import { createGround } from './ground.js';
import { colonnade, court, gate, passage } from './ruins.js';
import { shortCut } from './short-cut.js';
import { tower } from './tower.js';
import { wilds } from './wilds.js';

/** @typedef {{pieces: import('three').Object3D[], stations?: import('../index.js').Station[]}} Part */

/** In the menu's order. */
const PARTS = [court, gate, colonnade, passage, tower, shortCut, wilds];

/** @param {import('surefoot').World} world */
export function buildLevel(world) {
  const parts = PARTS.map((build) => build());
  const still = new Group().add(...parts.flatMap(({ pieces }) => pieces));
  const { mesh, heightfield } = createGround();
  return {
    still,
    ground: mesh,
    groundSolid: world.addHeightfield(heightfield),
    added: addObject(world, still),
    stations: parts.flatMap(({ stations = [] }) => stations),
  };
}
