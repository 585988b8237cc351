// Where a player starts when the game does not say.

import { Vector3 } from 'three';

/** @import { Object3D } from 'three' */
/** @import { Body, World } from '../core/index.js' */

/** Metres. A new camera is at the origin, and so lies in the very floor of most scenes. */
const RAY_LIFT = 0.01;

const DOWN = { x: 0, y: -1, z: 0 };

/**
 * The ground below the camera; with none there, the place that puts the eye at the camera.
 * @param {World} world
 * @param {Body} body
 * @param {Object3D} camera
 */
export function feetUnder(world, body, camera) {
  const { x, y, z } = camera.getWorldPosition(new Vector3());
  const hits = world.castRay({
    origin: { x, y: y + RAY_LIFT, z },
    direction: DOWN,
    mask: body.collidesWith,
    // Bodies, this one among them, can be on any layer, so no mask leaves them all out.
    all: true,
  });
  return hits.find(({ solid }) => solid)?.point ?? { x, y: y - (body.eye.y - body.feet.y), z };
}
