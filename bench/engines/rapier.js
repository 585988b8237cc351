// The plain build, which moves characters faster than the SIMD one.
import RAPIER from '@dimforge/rapier3d-compat';
import * as spec from '../body.js';
import { addBoxes } from './movers.js';

const SKIN = 0.01;
/** Metres. With the far smaller default, Rapier spends about a third longer on each move. */
const NORMAL_NUDGE = 0.003;
/** Metres of tread that a step needs. */
const MIN_STEP_DEPTH = 0.1;
const CENTRE_HEIGHT = spec.HEIGHT / 2;

await RAPIER.init();

const wished = { x: 0, y: 0, z: 0 };
const ray = new RAPIER.Ray(wished, wished);
const moved = { x: 0, y: 0, z: 0 };

export function createWorld({ positions, indices, boxes }) {
  const world = new RAPIER.World({ x: 0, y: -spec.GRAVITY, z: 0 });
  const mesh = world.createCollider(
    RAPIER.ColliderDesc.trimesh(Float32Array.from(positions), indices),
  );
  const moveBoxes = addBoxes(
    boxes,
    ({ position: { x, y, z }, size }) =>
      world.createCollider(
        RAPIER.ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2).setTranslation(x, y, z),
      ),
    (collider, to) => collider.setTranslation(to),
  );
  // Only a step brings the broad phase up to date, so a world where nothing moves takes just one.
  world.step();

  const controller = world.createCharacterController(SKIN);
  controller.enableAutostep(spec.STEP_HEIGHT, MIN_STEP_DEPTH, false);
  controller.enableSnapToGround(spec.SNAP_DISTANCE);
  controller.setMaxSlopeClimbAngle(spec.MAX_SLOPE_ANGLE);
  controller.setMinSlopeSlideAngle(spec.MAX_SLOPE_ANGLE);
  controller.setNormalNudgeFactor(NORMAL_NUDGE);

  return {
    addBody: (feet) => new Body(world, controller, feet),
    step() {
      moveBoxes();
      if (boxes.length > 0) world.step();
    },
    castRay(origin, dir, maxDistance) {
      // Straight at the mesh, which is faster than through the world.
      ray.origin = origin;
      ray.dir = dir;
      return mesh.castRay(ray, maxDistance, true);
    },
    dispose: () => world.free(),
  };
}

class Body {
  centre = { x: 0, y: 0, z: 0 };
  riseSpeed = 0;
  isGrounded = false;

  constructor(world, controller, feet) {
    this.world = world;
    this.controller = controller;
    const capsule = RAPIER.ColliderDesc.capsule(spec.AXIS_LENGTH / 2, spec.RADIUS);
    // Disabled, it stays out of the broad phase, so bodies pass through each other at no cost.
    this.collider = world.createCollider(capsule.setEnabled(false));
    this.teleport(feet);
  }

  drive(wish) {
    const { centre, collider, controller } = this;
    this.riseSpeed = spec.nextRiseSpeed(this.riseSpeed, this.isGrounded, wish.jump);
    wished.x = wish.velocityX * spec.DT;
    // Snapping keeps a walking body down, and does it faster than pressing into the floor.
    wished.y = this.isGrounded && !wish.jump ? 0 : this.riseSpeed * spec.DT;
    wished.z = wish.velocityZ * spec.DT;

    controller.computeColliderMovement(collider, wished);
    controller.computedMovement(moved);
    centre.x += moved.x;
    centre.y += moved.y;
    centre.z += moved.z;
    collider.setTranslation(centre);
    this.isGrounded = this.riseSpeed <= 0 && controller.computedGrounded();
  }

  report(trace, at) {
    const { x, y, z } = this.centre;
    trace.record(at, x, y - CENTRE_HEIGHT, z, this.isGrounded);
  }

  teleport({ x, y, z }) {
    this.collider.setTranslation(Object.assign(this.centre, { x, y: y + CENTRE_HEIGHT, z }));
    this.riseSpeed = 0;
    this.isGrounded = false;
  }

  remove() {
    this.world.removeCollider(this.collider, false);
  }
}
