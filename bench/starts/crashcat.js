import {
  addBroadphaseLayer,
  addObjectLayer,
  box,
  capsule,
  createWorld,
  createWorldSettings,
  filter,
  kcc,
  MotionType,
  registerShapes,
  rigidBody,
  triangleMesh,
} from 'crashcat';

// Only the shapes that a character in a level needs.
registerShapes([box.def, capsule.def, triangleMesh.def]);
const settings = createWorldSettings();
const objectLayer = addObjectLayer(settings, addBroadphaseLayer(settings));
const world = createWorld(settings);
rigidBody.create(world, {
  shape: box.create({ halfExtents: [5, 0.5, 5] }),
  position: [0, -0.5, 0],
  motionType: MotionType.STATIC,
  objectLayer,
});
const shape = capsule.create({ halfHeightOfCylinder: 0.6, radius: 0.3 });
const character = kcc.create({ shape }, [0, 1, 0], [0, 0, 0, 1]);
character.linearVelocity = [0, -0.3, -5];
const update = kcc.createDefaultUpdateSettings();
kcc.update(world, character, 1 / 60, [0, -20, 0], update, undefined, filter.forWorld(world));

export const [, y] = character.position;
