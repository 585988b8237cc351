// The plain build, which moves characters faster than the SIMD one.
import RAPIER from '@dimforge/rapier3d-compat';
import * as spec from '../body.js';

const SKIN = 0.01;
/** Metres. With the far smaller default, Rapier spends about a third longer on each move. */
const NORMAL_NUDGE = 0.003;
/** Metres of tread that a step needs. */
const MIN_STEP_DEPTH = 0.1;
const CENTRE_HEIGHT = spec.HEIGHT / 2;

await RAPIER.init();

const wished = { x: 0, y: 0, z: 0 };
const moved = { x: 0, y: 0, z: 0 };

export function createWorld({ positions, indices }) {
  const world = new RAPIER.World({ x: 0, y: -spec.GRAVITY, z: 0 });
  world.createCollider(RAPIER.ColliderDesc.trimesh(Float32Array.from(positions), indices));
  // Only a step puts colliders in the broad phase. This is the last, so bodies never enter it:
  // they pass through each other, and cost nothing to filter out or to keep up to date there.
  world.step();

  const controller = world.createCharacterController(SKIN);
  controller.enableAutostep(spec.STEP_HEIGHT, MIN_STEP_DEPTH, false);
  controller.enableSnapToGround(spec.SNAP_DISTANCE);
  controller.setMaxSlopeClimbAngle(spec.MAX_SLOPE_ANGLE);
  controller.setMinSlopeSlideAngle(spec.MAX_SLOPE_ANGLE);
  controller.setNormalNudgeFactor(NORMAL_NUDGE);

  return {
    addBody: (feet) => new Body(world, controller, feet),
    step() {},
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
    this.collider = world.createCollider(capsule);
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
