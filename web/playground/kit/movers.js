// Solids that move. Each is posed once a step, and drawn between steps as the camera is.

import { MathUtils, Object3D } from 'three';
import { addObject } from 'surefoot/three';
import { mergePieces } from './piece.js';

/**
 * @typedef {object} MoverPlan
 * @property {string} name
 * @property {Object3D} shape Pieces, in the mover's own space.
 * @property {(time: number) => {x?: number, y?: number, z?: number, yaw?: number}} poseAt
 * @property {() => void} [onPin] Called after each step in which it pins the player.
 */

/** @typedef {Pick<MoverPlan, 'shape' | 'poseAt'>} Decoration It moves, and is only drawn. */

/** Of a one-way trip: the wait at each end of it, to step on and off. */
const WAIT = 0.15;

/**
 * From 0 to 1 and back, easing to a wait at each end.
 * @param {number} trips Round trips made so far.
 */
export function toAndFro(trips) {
  return MathUtils.smoothstep(MathUtils.pingpong(2 * trips), WAIT, 1 - WAIT);
}

/**
 * @param {Object3D} object
 * @param {ReturnType<MoverPlan['poseAt']>} place
 */
function pose(object, { x = 0, y = 0, z = 0, yaw = 0 }) {
  object.position.set(x, y, z);
  object.rotation.y = yaw;
}

/** @param {Decoration} decoration */
export function createDecoration({ shape, poseAt }) {
  const mesh = Object.assign(mergePieces(shape), { castShadow: false });
  return { mesh, draw: (/** @type {number} */ time) => pose(mesh, poseAt(time)) };
}

/**
 * @param {import('surefoot').World} world
 * @param {MoverPlan} plan
 */
export function addMover(world, { name, shape, poseAt, onPin }) {
  const mesh = mergePieces(shape);
  const before = new Object3D();

  /** @param {number} time At the end of the coming step. */
  function tick(time) {
    before.copy(shape, false);
    pose(shape, poseAt(time));
  }

  /** @param {number} alpha */
  function draw(alpha) {
    mesh.position.lerpVectors(before.position, shape.position, alpha);
    mesh.quaternion.slerpQuaternions(before.quaternion, shape.quaternion, alpha);
  }

  tick(0);
  before.copy(shape, false);
  const added = addObject(world, shape, { moving: true });
  world.listen({ draw });
  return { name, mesh, added, tick, onPin };
}
