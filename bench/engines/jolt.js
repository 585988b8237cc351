// The multithread build is Jolt's only one with SIMD, and its fastest even with no worker threads.
import loadJolt from 'jolt-physics/wasm-multithread';
import * as spec from '../body.js';
import { createInterface, LEVEL_LAYER } from './jolt-interface.js';
import { addBoxes } from './movers.js';

/** Jolt's memory is fixed at 128 MB, which is too little to build a million triangles at once. */
const MAX_MESH_TRIANGLES = 250_000;

const Jolt = await loadJolt();
const jolt = createInterface(Jolt);
const system = jolt.GetPhysicsSystem();
const bodyInterface = system.GetBodyInterface();
const allocator = jolt.GetTempAllocator();
const upright = new Jolt.Quat(0, 0, 0, 1);
const gravity = new Jolt.Vec3(0, -spec.GRAVITY, 0);
const velocity = new Jolt.Vec3();
const position = new Jolt.RVec3();
const DONT_ACTIVATE = Jolt.EActivation_DontActivate;
const ON_GROUND = Jolt.EGroundState_OnGround;

const characterSettings = Object.assign(new Jolt.CharacterVirtualSettings(), {
  mShape: new Jolt.CapsuleShape(spec.AXIS_LENGTH / 2, spec.RADIUS),
  mShapeOffset: new Jolt.Vec3(0, spec.HEIGHT / 2, 0),
  mSupportingVolume: new Jolt.Plane(new Jolt.Vec3(0, 1, 0), -spec.RADIUS),
  mMaxSlopeAngle: spec.MAX_SLOPE_ANGLE,
  // Both are faster than the defaults, and bodies walk as far.
  mBackFaceMode: Jolt.EBackFaceMode_IgnoreBackFaces,
  mPredictiveContactDistance: 0.05,
});
const updateSettings = Object.assign(new Jolt.ExtendedUpdateSettings(), {
  mStickToFloorStepDown: new Jolt.Vec3(0, -spec.SNAP_DISTANCE, 0),
  mWalkStairsStepUp: new Jolt.Vec3(0, spec.STEP_HEIGHT, 0),
});

// Filters that pass everything: characters have no inner body, so there is only the level to hit.
const broadPhaseFilter = new Jolt.BroadPhaseLayerFilter();
const layerFilter = new Jolt.ObjectLayerFilter();
const bodyFilter = new Jolt.BodyFilter();
const shapeFilter = new Jolt.ShapeFilter();

const ray = new Jolt.RRayCast();
const { mOrigin: rayOrigin, mDirection: rayReach } = ray;
const rayHit = new Jolt.RayCastResult();

export function createWorld({ positions, indices, boxes }) {
  const meshes = splitIntoStrips(positions, indices).map((strip) => addMesh(positions, strip));
  const shapes = meshes.map(copyOfShape);
  const solids = [...meshes];
  const step = addBoxes(
    boxes,
    (box) => solids[solids.push(addBox(box)) - 1].GetID(),
    (id, { x, y, z }) => {
      position.Set(x, y, z);
      bodyInterface.SetPosition(id, position, DONT_ACTIVATE);
    },
  );
  system.OptimizeBroadPhase();
  return {
    addBody: (feet) => new Body(feet),
    step,
    castRay: (origin, direction, maxDistance) => castRay(shapes, origin, direction, maxDistance),
    dispose() {
      shapes.forEach(Jolt.destroy);
      for (const solid of solids) {
        bodyInterface.RemoveBody(solid.GetID());
        bodyInterface.DestroyBody(solid.GetID());
      }
    },
  };
}

/** Straight at the meshes, which is faster than through the broad phase and a collector. */
function castRay(shapes, origin, direction, maxDistance) {
  rayOrigin.Set(origin.x, origin.y, origin.z);
  rayReach.Set(maxDistance * direction.x, maxDistance * direction.y, maxDistance * direction.z);
  rayHit.set_mFraction(1);
  for (const shape of shapes) shape.CastRay(ray, rayHit);
  const fraction = rayHit.get_mFraction();
  return fraction < 1 ? fraction * maxDistance : -1;
}

/** `GetTransformedShape` returns one object, which its next call overwrites. */
function copyOfShape(solid) {
  const { mShape, mShapePositionCOM, mShapeRotation, mShapeScale } = solid.GetTransformedShape();
  const members = { mShape, mShapePositionCOM, mShapeRotation, mShapeScale };
  return Object.assign(new Jolt.TransformedShape(), members);
}

function addSolid(shape, { x, y, z }, motionType = Jolt.EMotionType_Static) {
  position.Set(x, y, z);
  const settings = new Jolt.BodyCreationSettings(shape, position, upright, motionType, LEVEL_LAYER);
  const solid = bodyInterface.CreateBody(settings);
  bodyInterface.AddBody(solid.GetID(), DONT_ACTIVATE);
  Jolt.destroy(settings);
  return solid;
}

function addBox({ position, size, isMoving }) {
  const halfSize = new Jolt.Vec3(size.x / 2, size.y / 2, size.z / 2);
  const shape = new Jolt.BoxShape(halfSize);
  Jolt.destroy(halfSize);
  return addSolid(shape, position, isMoving ? Jolt.EMotionType_Kinematic : undefined);
}

/** Index arrays that Jolt can build, side by side along X so that a body is seldom in two. */
function splitIntoStrips(positions, indices) {
  const count = indices.length / 3;
  if (count <= MAX_MESH_TRIANGLES) return [indices];

  const xOf = (triangle) => positions[3 * indices[3 * triangle]];
  const order = Uint32Array.from({ length: count }, (_, i) => i).sort((a, b) => xOf(a) - xOf(b));
  const sorted = indices.map((_, i) => indices[3 * order[Math.floor(i / 3)] + (i % 3)]);
  const stripCount = Math.ceil(count / MAX_MESH_TRIANGLES);
  const stripLength = 3 * Math.ceil(count / stripCount);
  return Array.from({ length: stripCount }, (_, i) =>
    sorted.subarray(i * stripLength, (i + 1) * stripLength),
  );
}

function addMesh(positions, indices) {
  const meshSettings = createMeshSettings(positions, indices);
  const result = meshSettings.Create();
  if (result.HasError()) throw new Error(`Jolt refused the mesh: ${result.GetError().c_str()}`);

  const solid = addSolid(result.Get(), { x: 0, y: 0, z: 0 });
  result.Clear();
  Jolt.destroy(meshSettings);
  return solid;
}

function createMeshSettings(positions, indices) {
  const settings = new Jolt.MeshShapeSettings();
  const { mTriangleVertices: vertices, mIndexedTriangles: triangles } = settings;

  // Straight into its memory, as a wrapper object for each of a million triangles takes seconds.
  vertices.resize(positions.length / 3);
  Jolt.HEAPF32.set(positions, Jolt.getPointer(vertices.at(0)) / 4);
  triangles.resize(indices.length / 3);
  const first = Jolt.getPointer(triangles.at(0)) / 4;
  // An IndexedTriangle is three corners, a material and user data.
  Jolt.HEAPU32.fill(0, first, first + 5 * triangles.size());
  indices.forEach((index, i) => (Jolt.HEAPU32[first + 5 * Math.floor(i / 3) + (i % 3)] = index));

  settings.Sanitize();
  return settings;
}

class Body {
  riseSpeed = 0;
  isGrounded = false;

  constructor(feet) {
    this.character = new Jolt.CharacterVirtual(characterSettings, position, upright, system);
    this.teleport(feet);
  }

  drive(wish) {
    this.riseSpeed = spec.nextRiseSpeed(this.riseSpeed, this.isGrounded, wish.jump);
    velocity.Set(wish.velocityX, this.riseSpeed, wish.velocityZ);
    this.character.SetLinearVelocity(velocity);
    this.character.ExtendedUpdate(
      spec.DT,
      gravity,
      updateSettings,
      broadPhaseFilter,
      layerFilter,
      bodyFilter,
      shapeFilter,
      allocator,
    );
    this.isGrounded = this.riseSpeed <= 0 && this.character.GetGroundState() === ON_GROUND;
  }

  report(trace, at) {
    const feet = this.character.GetPosition();
    trace.record(at, feet.GetX(), feet.GetY(), feet.GetZ(), this.isGrounded);
  }

  teleport({ x, y, z }) {
    position.Set(x, y, z);
    this.character.SetPosition(position);
    this.character.RefreshContacts(
      broadPhaseFilter,
      layerFilter,
      bodyFilter,
      shapeFilter,
      allocator,
    );
    this.riseSpeed = 0;
    this.isGrounded = false;
  }

  remove() {
    Jolt.destroy(this.character);
  }
}
