// Judges one place in a level as a start: by walking from it, and by looking around.

import { Triangle, Vector3 } from 'three';
import { DOWN, footingAt, LEVEL } from './footing.js';
import { triangleAt } from './triangles.js';

/** @import { Vec3, World } from 'surefoot' */
/** @import { Triangles } from 'surefoot/three' */
/** @import { Shape } from './footing.js' */

/** Metres. A body is tried this far in each direction, one stride to a step. */
const TRIAL_WALK = 4;
const STRIDE = 0.5;
/** Metres, on average over the directions. A table or the top of a wall gives less. */
const MIN_WALK = 1.2;

/** Metres within which something counts as surroundings, a ceiling, or a room below. */
const SIGHT = 40;
/** Metres. A ray goes on from this far past a surface. */
const PAST_SURFACE = 0.01;

/** What each multiplies a score by. Faces may be wound wrongly, so none rules a place out. */
const INSIDE_A_SOLID = 0.02;
const FLOOR_FACES_DOWN = 0.05;
const ON_A_ROOF = 0.25;
const WITH_NOTHING_AROUND = 0.3;

const UP = new Vector3(0, 1, 0);
const HEADINGS = Array.from({ length: 8 }, (_, i) => {
  const yaw = (i * Math.PI) / 4;
  return { yaw, way: new Vector3(0, 0, -1).applyAxisAngle(UP, yaw) };
});

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export class Scout {
  #world;
  #triangles;
  #shape;
  #solid;
  #body;

  /**
   * @param {World} world Empty.
   * @param {Triangles} triangles
   * @param {Shape} shape
   */
  constructor(world, triangles, shape) {
    this.#world = world;
    this.#triangles = triangles;
    this.#shape = shape;
    this.#solid = world.addMesh(triangles);
    const { radius, height, crouchHeight } = shape;
    this.#body = world.addBody({ tuning: { radius, height, crouchHeight } });
    this.#body.input.forward = 1;
  }

  /**
   * Null if a body could not stand there, or go anywhere.
   * @param {Vec3} point On a floor.
   * @param {Vector3} centre The level's, which is where to look if all else is equal.
   */
  judge(point, centre) {
    const feet = footingAt(this.#world, point, this.#shape);
    if (!feet) return null;
    const walks = HEADINGS.map(({ yaw }) => this.#walk(feet, yaw));
    if (mean(walks) < MIN_WALK) return null;

    const eye = feet.clone().addScaledVector(UP, 0.9 * this.#shape.height);
    const views = HEADINGS.map(({ way }) => this.#look(eye, way));
    const walled = mean(views.map((view) => Number(view?.isFront === true)));
    const buried = mean(views.map((view) => Number(view?.isFront === false)));
    const isCovered = this.#look(eye, UP) !== null;
    const score =
      (mean(walks) / TRIAL_WALK) ** 2 *
      WITH_NOTHING_AROUND ** (1 - walled) *
      INSIDE_A_SOLID ** buried *
      (this.#look(eye, DOWN)?.isFront ? 1 : FLOOR_FACES_DOWN) *
      (!isCovered && this.#hasRoomBelow(feet) ? ON_A_ROOF : 1);

    const inward = centre.clone().sub(feet).setY(0).normalize();
    const appeals = HEADINGS.map(({ way }, i) => {
      const depth = (views[i]?.distance ?? SIGHT / 4) / SIGHT;
      return walks[i] * Math.sqrt(depth) * (2 + way.dot(inward));
    });
    return { feet, yaw: HEADINGS[appeals.indexOf(Math.max(...appeals))].yaw, isCovered, score };
  }

  dispose() {
    this.#body.remove();
    this.#solid.remove();
  }

  /**
   * How far the body gets before it falls or is stopped.
   * @param {Vector3} from
   * @param {number} yaw
   */
  #walk(from, yaw) {
    const body = this.#body;
    body.teleport(from);
    body.input.yaw = yaw;
    let reached = 0;
    for (let walked = 0; walked < TRIAL_WALK; walked += STRIDE) {
      this.#world.step(STRIDE / body.tuning.walkSpeed);
      if (!body.isGrounded) break;
      const { x, z } = body.feet;
      reached = Math.hypot(x - from.x, z - from.z);
    }
    return reached;
  }

  /**
   * @param {Vec3} origin
   * @param {Vector3} direction
   */
  #look(origin, direction) {
    const hit = this.#world.castRay({ origin, direction, maxDistance: SIGHT, mask: LEVEL });
    if (!hit) return null;
    const triangle = triangleAt(this.#triangles, hit.triangle, new Triangle());
    return { ...hit, isFront: triangle.isFrontFacing(direction) };
  }

  /**
   * Whether there is a floor further down, with head room and walls around it.
   * @param {Vector3} feet
   */
  #hasRoomBelow(feet) {
    const { height } = this.#shape;
    let hit = this.#look(feet, DOWN);
    while (hit && feet.y - hit.point.y < SIGHT) {
      hit = this.#look({ ...hit.point, y: hit.point.y - PAST_SURFACE }, DOWN);
      if (!hit?.isFront || hit.distance < height) continue;
      const middle = { ...hit.point, y: hit.point.y + height / 2 };
      return (
        mean(HEADINGS.map(({ way }) => Number(this.#look(middle, way)?.isFront === true))) > 0.5
      );
    }
    return false;
  }
}
