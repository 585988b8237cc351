// The multithread build is Jolt's only one with SIMD, and its fastest even with no worker threads.
import loadJolt from 'jolt-physics/wasm-multithread';
import * as spec from '../body.js';

const LEVEL_LAYER = 0;
/** Jolt's memory is fixed at 128 MB, which is too little to build a million triangles at once. */
const MAX_MESH_TRIANGLES = 250_000;

const Jolt = await loadJolt();
const jolt = createInterface();
const system = jolt.GetPhysicsSystem();
const bodyInterface = system.GetBodyInterface();
const allocator = jolt.GetTempAllocator();
const upright = new Jolt.Quat(0, 0, 0, 1);
const gravity = new Jolt.Vec3(0, -spec.GRAVITY, 0);
const velocity = new Jolt.Vec3();
const position = new Jolt.RVec3();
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

function createInterface() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  broadPhase.MapObjectToBroadPhaseLayer(LEVEL_LAYER, new Jolt.BroadPhaseLayer(0));
  const settings = Object.assign(new Jolt.JoltSettings(), {
    mMaxWorkerThreads: 0,
    mObjectLayerPairFilter: pairs,
    mBroadPhaseLayerInterface: broadPhase,
    mObjectVsBroadPhaseLayerFilter: new Jolt.ObjectVsBroadPhaseLayerFilterTable(
      broadPhase,
      1,
      pairs,
      1,
    ),
  });
  return new Jolt.JoltInterface(settings);
}

export function createWorld({ positions, indices }) {
  const solids = splitIntoStrips(positions, indices).map((strip) => addMesh(positions, strip));
  system.OptimizeBroadPhase();
  return {
    addBody: (feet) => new Body(feet),
    step() {},
    dispose() {
      for (const solid of solids) {
        bodyInterface.RemoveBody(solid.GetID());
        bodyInterface.DestroyBody(solid.GetID());
      }
    },
  };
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

  position.Set(0, 0, 0);
  const settings = new Jolt.BodyCreationSettings(
    result.Get(),
    position,
    upright,
    Jolt.EMotionType_Static,
    LEVEL_LAYER,
  );
  const solid = bodyInterface.CreateBody(settings);
  bodyInterface.AddBody(solid.GetID(), Jolt.EActivation_DontActivate);
  result.Clear();
  [settings, meshSettings].forEach(Jolt.destroy);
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
