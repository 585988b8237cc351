// Finds places to start in a level that marks none, by trying its floors with a real body.

import { Vector3 } from 'three';
import { sampleFloors } from './floor-samples.js';
import { Scout } from './scout.js';
import { boundsOf } from './triangles.js';

/** @typedef {{feet: Vector3, yaw: number, isCovered: boolean}} Spawn */

const SAMPLES = 400;
const MAX_SPAWNS = 12;
/** Of the best score. A place that does worse is not offered. */
const MIN_SCORE_SHARE = 0.2;
/** Of the level's diagonal, between any two spawns. */
const MIN_SPACING = 0.08;

/**
 * The best first, well apart; none if no floor is broad enough.
 * @param {import('surefoot').World} world Empty, and left so.
 * @param {import('surefoot/three').Triangles} triangles In metres.
 * @param {import('./footing.js').Shape} shape Of the body.
 */
export function findSpawns(world, triangles, shape) {
  const bounds = boundsOf(triangles);
  const scout = new Scout(world, triangles, shape);
  const centre = bounds.getCenter(new Vector3());
  const ranked = sampleFloors(triangles, SAMPLES)
    .flatMap((point) => scout.judge(point, centre) ?? [])
    .sort((a, b) => b.score - a.score);
  scout.dispose();

  const spacing = MIN_SPACING * bounds.min.distanceTo(bounds.max);
  /** @type {Spawn[]} */
  const spawns = [];
  for (const { score, ...spawn } of ranked) {
    if (spawns.length === MAX_SPAWNS || score < MIN_SCORE_SHARE * ranked[0].score) break;
    if (spawns.every((other) => other.feet.distanceTo(spawn.feet) > spacing)) spawns.push(spawn);
  }
  return spawns;
}
