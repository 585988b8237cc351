// The plain build with its module in a file apart, which is Jolt's smallest and quickest to start.
import loadJolt from 'jolt-physics/wasm';
import { createInterface, LEVEL_LAYER } from '../engines/jolt-interface.js';

const Jolt = await loadJolt();
const jolt = createInterface(Jolt);
const system = jolt.GetPhysicsSystem();
const upright = new Jolt.Quat(0, 0, 0, 1);
const floor = new Jolt.BodyCreationSettings(
  new Jolt.BoxShape(new Jolt.Vec3(5, 0.5, 5)),
  new Jolt.RVec3(0, -0.5, 0),
  upright,
  Jolt.EMotionType_Static,
  LEVEL_LAYER,
);
system.GetBodyInterface().CreateAndAddBody(floor, Jolt.EActivation_DontActivate);

const settings = new Jolt.CharacterVirtualSettings();
settings.mShape = new Jolt.CapsuleShape(0.6, 0.3);
const character = new Jolt.CharacterVirtual(settings, new Jolt.RVec3(0, 1, 0), upright, system);
character.SetLinearVelocity(new Jolt.Vec3(0, -0.3, -5));
character.ExtendedUpdate(
  1 / 60,
  new Jolt.Vec3(0, -20, 0),
  new Jolt.ExtendedUpdateSettings(),
  new Jolt.BroadPhaseLayerFilter(),
  new Jolt.ObjectLayerFilter(),
  new Jolt.BodyFilter(),
  new Jolt.ShapeFilter(),
  jolt.GetTempAllocator(),
);

export const y = character.GetPosition().GetY();
