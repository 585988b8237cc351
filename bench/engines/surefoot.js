import { loadEngine } from '../../web/core/engine.js';
import * as surefoot from '../../web/core/index.js';
import * as spec from '../body.js';
import { addBoxes } from './movers.js';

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

const engine = await loadEngine();
export const wasmBytes = () => engine.bytes.length;

export async function build({ positions, indices }) {
  const world = await surefoot.createWorld();
  world.addMesh({ positions, indices });
  return world;
}

export async function createWorld(scene) {
  const world = await build(scene);
  const moveBoxes = addBoxes(
    scene.boxes,
    ({ position, size }) => world.addBox({ position, size }),
    (solid, to) => solid.moveTo(to),
  );
  const options = scene.bodiesBlock ? { tuning } : { tuning, collidesWith: SOLIDS_ONLY };
  return {
    addBody: (feet) => new Body(world.addBody({ feet, ...options })),
    step() {
      moveBoxes();
      world.step(spec.DT);
    },
    castRay: (origin, direction, maxDistance) =>
      world.castRay({ origin, direction, maxDistance })?.distance ?? -1,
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

  stand() {
    Object.assign(this.body.input, { forward: 0, jump: false });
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
