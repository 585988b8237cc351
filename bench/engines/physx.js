import { readFileSync } from 'node:fs';
import loadPhysX from 'physx-js-webidl';
import * as spec from '../body.js';
import { addBoxes } from './movers.js';

const CONTACT_OFFSET = 0.01;
/** Metres. PhysX stops sliding once less than this is left of a move. */
const MIN_MOVE = 0.001;

/** Controllers in each scene that has moving boxes: faster than 25, 34 or 200. */
const BODIES_AMONG_BOXES = 50;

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

const [everything, staticOnly] = [new px.PxControllerFilters(), new px.PxControllerFilters()];
staticOnly.mFilterFlags = new px.PxQueryFlags(px.PxQueryFlagEnum.eSTATIC);
const { eCOLLISION_DOWN, eCOLLISION_UP } = px.PxControllerCollisionFlagEnum;
const displacement = new px.PxVec3();
const footPosition = new px.PxExtendedVec3();
const pose = new px.PxTransform(px.PxIDENTITYEnum.PxIdentity);
const posePosition = pose.p;
const [rayOrigin, rayDirection, rayHit] = [new px.PxVec3(), new px.PxVec3(), new px.PxRaycastHit()];
const bothSides = new px.PxHitFlags(px.PxHitFlagEnum.eMESH_BOTH_SIDES);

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

export function createWorld({ positions, indices, boxes }) {
  const mesh = cookMesh(Float32Array.from(positions), indices);
  const geometry = new px.PxTriangleMeshGeometry(mesh);
  // A controller tests every other one in its scene, so each gets a scene; they share the mesh.
  // Each scene has to move its own boxes, though, so among those it pays to share one, and its few
  // bodies block each other on the rare occasion that they meet.
  const bodiesPerStage = boxes.length > 0 ? BODIES_AMONG_BOXES : 1;
  const stages = new Set();
  return {
    addBody(feet) {
      let stage = stages.values().find(({ bodyCount }) => bodyCount < bodiesPerStage);
      if (!stage) stages.add((stage = createStage(geometry, boxes)));
      stage.bodyCount++;
      return new Body(stage, feet, () => {
        if (--stage.bodyCount > 0) return;
        stages.delete(stage);
        stage.release();
      });
    },
    step() {
      if (boxes.length > 0) for (const stage of stages) stage.moveBoxes();
    },
    castRay: (from, direction, maxDistance) => castRay(geometry, from, direction, maxDistance),
    dispose() {
      px.destroy(geometry);
      mesh.release();
    },
  };
}

/** A PhysX scene with the level in it, and its manager of controllers. */
function createStage(geometry, boxes) {
  const scene = physics.createScene(sceneDesc);
  const actors = [];
  function add(actor) {
    scene.addActor(actor);
    actors.push(actor);
    return actor;
  }
  add(px.CreateStatic(physics, origin, geometry, material, origin));
  const moveBoxes = addBoxes(
    boxes,
    (box) => add(createBox(box)),
    (actor, to) => actor.setGlobalPose(poseAt(to), false),
  );
  // This builds the trees that queries use. Nothing needs simulating afterwards.
  scene.simulate(spec.DT);
  scene.fetchResults(true);
  const manager = px.CreateControllerManager(scene);
  const filters = boxes.length > 0 ? everything : staticOnly;
  const release = () => [manager, ...actors, scene].forEach((each) => each.release());
  return { manager, filters, moveBoxes, release, bodyCount: 0 };
}

function setVector(vector, { x, y, z }) {
  vector.x = x;
  vector.y = y;
  vector.z = z;
  return vector;
}

function poseAt(position) {
  setVector(posePosition, position);
  return pose;
}

function createBox({ position, size, isMoving }) {
  const box = new px.PxBoxGeometry(size.x / 2, size.y / 2, size.z / 2);
  const actor = isMoving
    ? px.CreateKinematic(physics, poseAt(position), box, material, 1, origin)
    : px.CreateStatic(physics, poseAt(position), box, material, origin);
  px.destroy(box);
  return actor;
}

/** Straight at the mesh, which is faster than through a scene. */
function castRay(geometry, from, direction, maxDistance) {
  setVector(rayOrigin, from);
  setVector(rayDirection, direction);
  const count = px.PxGeometryQuery.prototype.raycast(
    rayOrigin,
    rayDirection,
    geometry,
    origin,
    maxDistance,
    bothSides,
    1,
    rayHit,
  );
  return count > 0 ? rayHit.distance : -1;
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

  constructor({ manager, filters }, feet, onRemove) {
    this.controller = manager.createController(controllerDesc);
    this.filters = filters;
    this.onRemove = onRemove;
    this.teleport(feet);
  }

  drive(wish) {
    this.riseSpeed = spec.nextRiseSpeed(this.riseSpeed, this.isGrounded, wish.jump);
    const isWalking = this.isGrounded && !wish.jump;
    displacement.x = wish.velocityX * spec.DT;
    displacement.y = isWalking ? -spec.GROUND_PRESS : this.riseSpeed * spec.DT;
    displacement.z = wish.velocityZ * spec.DT;

    const flags = this.controller.move(displacement, MIN_MOVE, spec.DT, this.filters);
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
    this.controller.release();
    this.onRemove();
  }
}
