// The server and the page both build their worlds here, so a snapshot from one fits the other.

import { createWorld, presets } from 'surefoot';
import { RATE } from './protocol.js';

/** @import { Vec3 } from 'surefoot' */

/**
 * @typedef {object} Block
 * @property {'grass' | 'stone' | 'deck' | 'rail' | 'bumper'} kind
 * @property {Vec3} position
 * @property {Vec3} size
 * @property {boolean} [isFerry] Its position is then from the middle of the deck.
 */

/** @type {(x: number, y: number, z: number) => Vec3} */
const vec = (x, y, z) => ({ x, y, z });

/** @type {(a: Vec3, b: Vec3) => Vec3} */
const add = (a, b) => vec(a.x + b.x, a.y + b.y, a.z + b.z);

/** @type {(side: number) => Block[]} */
const island = (side) => [
  { kind: 'grass', position: vec(13 * side, -0.2, -1), size: vec(10, 0.4, 12) },
  { kind: 'stone', position: vec(13 * side, -2.4, -1), size: vec(9.4, 4, 11.4) },
  { kind: 'stone', position: vec(13 * side, 0.4, -5.5), size: vec(2, 0.8, 2) },
  { kind: 'stone', position: vec(16 * side, 0.8, -5.5), size: vec(3, 1.6, 2) },
  { kind: 'bumper', position: vec(13 * side, 0.7, 0), size: vec(1, 1.4, 1) },
];

/** @type {Block[]} */
export const BLOCKS = [
  // The seabed, so that a fall ends before the server's answer has come.
  { kind: 'stone', position: vec(0, -4, 0), size: vec(80, 1, 80) },
  ...island(-1),
  ...island(1),
  { kind: 'deck', position: vec(0, -0.2, 0), size: vec(6, 0.4, 6), isFerry: true },
  { kind: 'rail', position: vec(0, 0.3, 2.85), size: vec(6, 0.6, 0.3), isFerry: true },
  { kind: 'bumper', position: vec(0, 0.3, -2.85), size: vec(6, 0.6, 0.3), isFerry: true },
];

/** One for each player that there is room for, from the middle of the deck. */
export const STARTS = [-0.7, 0.7, -2.1, 2.1].map((x) => vec(x, 0, 0));

export const WATER_LEVEL = -1.5;

const TUNING = { ...presets.thirdPerson, cameraDistance: 8 };

/** Ticks from one island to the other. */
const CROSSING = 6 * RATE;

/** Metres from the middle to either end of the crossing. */
const REACH = 4.9;

/** Bodies are on layer 2. A page cannot predict another player, so they pass through each other. */
const SOLIDS_ONLY = 1;

/**
 * The middle of the deck. It is plain arithmetic, since engines round `Math.sin` differently.
 * @param {number} tick
 */
export function ferryAt(tick) {
  const share = Math.abs(((tick / CROSSING) % 2) - 1);
  const eased = share * share * (3 - 2 * share);
  return vec(REACH * (2 * eased - 1), 0, 0);
}

/** @type {(id: number, tick: number) => Vec3} */
export const startOf = (id, tick) => add(ferryAt(tick), STARTS[id]);

export async function createLevel() {
  const world = await createWorld();
  const ferry = BLOCKS.map((block) =>
    world.addBox({ position: block.position, size: block.size, userData: block }),
  ).filter(({ userData }) => userData.isFerry);

  /** @type {(tick: number, how?: 'moveTo' | 'teleport') => void} */
  const pose = (tick, how = 'moveTo') => {
    for (const part of ferry) part[how](add(ferryAt(tick), part.userData.position));
  };

  /** @type {(id: number, tick: number) => import('surefoot').Body} */
  const enter = (id, tick) => {
    pose(tick, 'teleport');
    const feet = startOf(id, tick);
    return world.addBody({ feet, tuning: TUNING, collidesWith: SOLIDS_ONLY });
  };

  return { world, pose, enter };
}

/** @typedef {Awaited<ReturnType<typeof createLevel>>} Level */
