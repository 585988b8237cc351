// A step among loose props.

import { RAPIER, at } from '../../js_tests/fixtures/rapier-yard.js';
import { createWorld } from '../../web/core/index.js';
import { createProps } from '../../web/rapier/index.js';
import { table, whole } from '../report.js';
import { median } from '../statistics.js';

const [WARM_UP, STEPS, DT] = [600, 600, 1 / 60];
const { ColliderDesc, RigidBodyDesc } = RAPIER;

/** Cubes lie on a grid, and a character walks round a ring among them. */
async function timeSteps(count, canSleep) {
  const world = await createWorld();
  const physics = new RAPIER.World(at(0, -9.81, 0));
  let inRapier = 0;
  function step() {
    const start = performance.now();
    physics.step();
    inRapier = performance.now() - start;
  }
  const props = createProps(world, physics, { step });
  world.addBox({ position: at(0, -0.5, 0), size: at(400, 1, 400) });
  physics.createCollider(ColliderDesc.cuboid(200, 0.5, 200).setTranslation(0, -0.5, 0));

  const side = Math.ceil(Math.sqrt(count));
  for (let i = 0; i < count; i++) {
    const [x, z] = [i % side, Math.floor(i / side)].map((cell) => 2 * cell - side);
    const cube = RigidBodyDesc.dynamic().setTranslation(x, 0.2, z).setCanSleep(canSleep);
    const rigidBody = physics.createRigidBody(cube);
    physics.createCollider(ColliderDesc.cuboid(0.2, 0.2, 0.2).setMass(3), rigidBody);
    props.add(rigidBody);
  }
  const body = world.addBody({ feet: at(1, 0, 1) });
  props.addCharacter(body);
  body.input.forward = 1;

  const times = Array.from({ length: WARM_UP + STEPS }, () => {
    body.input.yaw += 2 * DT;
    const start = performance.now();
    world.step(DT);
    return [1000 * inRapier, 1000 * (performance.now() - start - inRapier)];
  }).slice(WARM_UP);
  world.dispose();
  physics.free();
  return [0, 1].map((part) => whole(median(times.map((time) => time[part]))));
}

export async function measure() {
  await timeSteps(100, false);
  const rows = [];
  for (const count of [10, 1000]) {
    rows.push([`${whole(count)} asleep`, ...(await timeSteps(count, true))]);
    rows.push([`${whole(count)} awake`, ...(await timeSteps(count, false))]);
  }
  const headings = ['Props', 'Rapier', 'surefoot and the adapter'];
  return { tables: [table('Microseconds per step among props', headings, rows)] };
}
