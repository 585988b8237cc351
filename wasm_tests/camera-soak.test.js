import { listLevels, loadLevel } from '../test_support/levels.js';
import { createRandom } from '../test_support/random.js';
import { createWorld, presets } from '../web/core/index.js';
import { TARGETS, headOf, offCentre } from './support/camera.js';
import { Oracle } from './support/oracle.js';
import { distance, horizontal } from './support/scene.js';
import { changeInput, createSoup, findFreeSpot } from './support/soak.js';

const OUTINGS = Number(process.env.CAMERA_OUTINGS ?? 12);

/** Seconds after a lock in which the camera is still swinging: five time constants. */
const SWING = 0.75;

/** Metres. A sweep passes a graze of 0.4 mm, and a level 5 km out rounds by as much. */
const GRAZE = 0.001;

function findFault(body, camera, oracle, lockTime) {
  const { position, targetPoint } = camera;
  const { cameraRadius: radius, cameraFrameAngle: frame } = body.tuning;
  const head = headOf(body);
  const ball = {
    feet: { ...position, y: position.y - radius },
    height: 2 * radius,
    tuning: { radius },
  };
  const hasSwung = !targetPoint || lockTime > SWING;
  // The camera does not swing for a target that the body is over, under or right beside.
  const isClear = targetPoint && horizontal(head, targetPoint) > 3 * body.tuning.radius;
  return (
    (!(oracle.gap(ball) > -GRAZE) && 'in the level') ||
    (oracle.firstCrossing(head, position) <= 1 && 'behind a wall') ||
    (camera.opacity > 0 && hasSwung && offCentre(camera, head) > frame && 'body out of frame') ||
    (isClear && hasSwung && offCentre(camera, targetPoint) > frame && 'target out of frame')
  );
}

async function expectCleanShots(mesh, seed) {
  const random = createRandom(seed);
  const oracle = new Oracle(mesh);
  const world = await createWorld();
  world.addMesh(mesh);
  const body = world.addBody();
  const camera = world.addCamera({ body, targets: TARGETS });
  const target = world.addVolume({ position: body.feet, radius: 0.3, layer: TARGETS });
  const faults = [];
  const seen = { locked: 0, pulledIn: 0 };

  for (let outing = 0; outing < OUTINGS; outing++) {
    body.tune(outing % 2 ? presets.acrobat : presets.thirdPerson);
    const { x, y, z } = findFreeSpot(mesh, oracle, body.tuning, random);
    body.teleport({ x, y, z });
    target.teleport({ x: x + random(-4, 4), y: y + random(0, 3), z: z + random(-4, 4) });
    const dt = 1 / [30, 60, 144][outing % 3];

    for (let time = 0, lockTime = 0; time < 8; time += dt, lockTime += dt) {
      if (random() < 3 * dt) changeInput(body, random);
      if (random() < dt) camera.turn(random(-3, 3), random(-1, 1));
      if (!camera.target && random() < dt && camera.lockOn()) lockTime = 0;
      world.step(dt);

      const fault = findFault(body, camera, oracle, lockTime);
      if (fault) faults.push({ fault, outing, time });
      seen.locked += Number(camera.target !== null);
      seen.pulledIn += Number(distance(camera.position, headOf(body)) < 3);
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(Math.min(seen.locked, seen.pulledIn)).toBeGreaterThan(20);
}

test('in a triangle soup the camera is in the open, and sees the body and its target', () =>
  expectCleanShots(createSoup(1), 1));

const levels = listLevels();
if (levels.length === 0) test.skip('the camera in the levels of SUREFOOT_LEVELS', () => {});
for (const level of levels) {
  test(`in ${level.name} the camera is in the open, and sees the body and its target`, async () =>
    expectCleanShots(await loadLevel(level), level.name));
}
