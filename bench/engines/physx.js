import { readFileSync } from 'node:fs';
import loadPhysX from 'physx-js-webidl';
import * as spec from '../body.js';

const CONTACT_OFFSET = 0.01;
/**
 * PhysX has no ground snap, so a walking body is pressed down by enough to follow the steepest
 * slope. Pressing by the whole snap distance is slower.
 */
const GROUND_PRESS = spec.SPEED * spec.DT * Math.tan(spec.MAX_SLOPE_ANGLE);
/** Metres. PhysX stops sliding once less than this is left of a move. */
const MIN_MOVE = 0.001;

const px = await loadAsInBrowser();
const scale = new px.PxTolerancesScale();
const allocator = new px.PxDefaultAllocator();
const foundation = px.CreateFoundation(
  px.PHYSICS_VERSION,
  allocator,
  new px.PxDefaultErrorCallback(),
);
const physics = px.CreatePhysics(px.PHYSICS_VERSION, foundation, scale);
const material = physics.createMaterial(0.5, 0.5, 0);
const origin = new px.PxTransform(px.PxIDENTITYEnum.PxIdentity);

const sceneDesc = new px.PxSceneDesc(scale);
sceneDesc.cpuDispatcher = px.DefaultCpuDispatcherCreate(0);
sceneDesc.filterShader = px.DefaultFilterShader();

const controllerDesc = Object.assign(new px.PxCapsuleControllerDesc(), {
  radius: spec.RADIUS,
  height: spec.AXIS_LENGTH,
  stepOffset: spec.STEP_HEIGHT,
  slopeLimit: Math.cos(spec.MAX_SLOPE_ANGLE),
  contactOffset: CONTACT_OFFSET,
  // The faster mode, though it lets the capsule ride up ledges a little over the step height.
  climbingMode: px.PxCapsuleClimbingModeEnum.eEASY,
  material,
});

const filters = new px.PxControllerFilters();
filters.mFilterFlags = new px.PxQueryFlags(px.PxQueryFlagEnum.eSTATIC);
const { eCOLLISION_DOWN, eCOLLISION_UP } = px.PxControllerCollisionFlagEnum;
const displacement = new px.PxVec3();
const footPosition = new px.PxExtendedVec3();

/** The published build refuses to start where it sees Node. */
async function loadAsInBrowser() {
  const wasmUrl = new URL(import.meta.resolve('physx-js-webidl/physx-js-webidl.wasm'));
  const wasmBinary = readFileSync(wasmUrl);
  const nodeProcess = process;
  Object.assign(globalThis, { window: globalThis, process: undefined });
  try {
    return await loadPhysX({ wasmBinary });
  } finally {
    Object.assign(globalThis, { window: undefined, process: nodeProcess });
  }
}

export function createWorld({ positions, indices }) {
  const mesh = cookMesh(Float32Array.from(positions), indices);
  const geometry = new px.PxTriangleMeshGeometry(mesh);
  return {
    addBody: (feet) => new Body(geometry, feet),
    step() {},
    dispose() {
      px.destroy(geometry);
      mesh.release();
    },
  };
}

function cookMesh(positions, indices) {
  const desc = new px.PxTriangleMeshDesc();
  const params = new px.PxCookingParams(scale);
  const pointers = [copyTriples(desc.points, positions), copyTriples(desc.triangles, indices)];
  const mesh = px.CreateTriangleMesh(params, desc);
  pointers.forEach((pointer) => px._webidl_free(pointer));
  [desc, params].forEach(px.destroy);
  return mesh;
}

function copyTriples(boundedData, array) {
  const data = px._webidl_malloc(array.byteLength);
  px.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), data);
  Object.assign(boundedData, { data, count: array.length / 3, stride: 12 });
  return data;
}

class Body {
  riseSpeed = 0;
  isGrounded = false;

  constructor(geometry, feet) {
    // A controller tests every other one in its scene, so each gets a scene; they share the mesh.
    this.scene = physics.createScene(sceneDesc);
    this.level = px.CreateStatic(physics, origin, geometry, material, origin);
    this.scene.addActor(this.level);
    this.manager = px.CreateControllerManager(this.scene);
    this.controller = this.manager.createController(controllerDesc);
    this.teleport(feet);
  }

  drive(wish) {
    this.riseSpeed = spec.nextRiseSpeed(this.riseSpeed, this.isGrounded, wish.jump);
    const isWalking = this.isGrounded && !wish.jump;
    displacement.x = wish.velocityX * spec.DT;
    displacement.y = isWalking ? -GROUND_PRESS : this.riseSpeed * spec.DT;
    displacement.z = wish.velocityZ * spec.DT;

    const flags = this.controller.move(displacement, MIN_MOVE, spec.DT, filters);
    if (this.riseSpeed > 0 && flags.isSet(eCOLLISION_UP)) this.riseSpeed = 0;
    this.isGrounded = this.riseSpeed <= 0 && flags.isSet(eCOLLISION_DOWN);
  }

  report(trace, at) {
    const feet = this.controller.getFootPosition();
    trace.record(at, feet.x, feet.y, feet.z, this.isGrounded);
  }

  teleport(feet) {
    this.controller.setFootPosition(Object.assign(footPosition, feet));
    this.riseSpeed = 0;
    this.isGrounded = false;
  }

  remove() {
    this.manager.release();
    this.level.release();
    this.scene.release();
  }
}
