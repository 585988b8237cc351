import RAPIER from '@dimforge/rapier3d-compat';

await RAPIER.init();
const world = new RAPIER.World({ x: 0, y: -20, z: 0 });
world.createCollider(RAPIER.ColliderDesc.cuboid(5, 0.5, 5).setTranslation(0, -0.5, 0));
const capsule = world.createCollider(RAPIER.ColliderDesc.capsule(0.6, 0.3).setTranslation(0, 1, 0));
world.step();
const controller = world.createCharacterController(0.01);
controller.computeColliderMovement(capsule, { x: 0, y: -0.005, z: -0.08 });

export const y = 1 + controller.computedMovement().y;
