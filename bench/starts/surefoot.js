// Each file here is the least program that steps a capsule on a box, and exports its height.
import { createWorld } from '../../web/core/index.js';

const world = await createWorld();
world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 10, y: 1, z: 10 } });
const body = world.addBody({ feet: { x: 0, y: 0.1, z: 0 } });
body.input.forward = 1;
world.step(1 / 60);

export const { y } = body.feet;
