import * as surefoot from '../../web/core/index.js';
import * as spec from '../body.js';

/** In m/s². The peers reach the wished speed at once. */
const AT_ONCE = 1e6;
/** Solids are on layer 1 and bodies on layer 2. */
const SOLIDS_ONLY = 1;

const tuning = {
  radius: spec.RADIUS,
  height: spec.HEIGHT,
  stepHeight: spec.STEP_HEIGHT,
  snapDistance: spec.SNAP_DISTANCE,
  maxSlopeAngle: spec.MAX_SLOPE_ANGLE,
  walkSpeed: spec.SPEED,
  gravity: spec.GRAVITY,
  jumpHeight: spec.JUMP_HEIGHT,
  groundAcceleration: AT_ONCE,
  groundBraking: AT_ONCE,
  airAcceleration: AT_ONCE,
  airBraking: AT_ONCE,
  // The peers jump on a plain parabola, and only from the ground.
  maxFallSpeed: 1000,
  fallGravityScale: 1,
  apexGravityScale: 1,
  jumpReleaseScale: 1,
  coyoteDuration: 0,
  jumpBufferDuration: 0,
};

export async function createWorld({ positions, indices }) {
  const world = await surefoot.createWorld();
  world.addMesh({ positions, indices });
  return {
    addBody: (feet) => new Body(world.addBody({ feet, tuning, collidesWith: SOLIDS_ONLY })),
    step: () => world.step(spec.DT),
    dispose: () => world.dispose(),
  };
}

class Body {
  constructor(body) {
    this.body = body;
  }

  drive(wish) {
    const { input } = this.body;
    input.forward = 1;
    input.yaw = wish.yaw;
    input.jump = wish.jump;
  }

  report(trace, at) {
    const { feet, isGrounded } = this.body;
    trace.record(at, feet.x, feet.y, feet.z, isGrounded);
  }

  teleport(feet) {
    this.body.teleport(feet);
  }

  remove() {
    this.body.remove();
  }
}
