import { presets } from '../web/core/index.js';
import { BALLISTIC, BODIES, fallTime, stateAfter } from './support/acrobat.js';
import { WALL, press, sceneWith, statesOf } from './support/platformer.js';
import { SKIN, createScene, highest } from './support/scene.js';
import { block, floor } from './support/shapes.js';
import { expectNear } from './support/stage.js';

const KICK = { ...BALLISTIC, wallKickHeight: 1.6, wallKickDuration: 0.2, wallJumpSpeed: 5 };

/** A body in the air that comes within reach of a wall after 0.25 s. */
async function thrown({ speed = 4, along = 0, heading = 0, size = { radius: 0.3 } } = {}) {
  const near = speed * 0.25 + size.radius + SKIN + 0.02;
  const options = { shapes: [block(near, 9, 0, 30)], feet: { y: 9 }, heading, tuning: size };
  const scene = await sceneWith(KICK, options);
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  scene.body.setVelocity({ x: along * cos - speed * sin, y: 0, z: -speed * cos - along * sin });
  return scene;
}

describe.each([
  [4, 5],
  [9, 9],
])('a wall hit at %i m/s', (speed, rebound) => {
  test.each(BODIES)(`is left at ${rebound} m/s, and the speed along it kept: %j`, async (body) => {
    const { run } = await thrown({ speed, along: 2, ...body });
    const start = run(0.3).at(-1);
    const end = run(fallTime(1.6), { jump: true }).at(-1);
    expectNear(end.y - start.y, 1.6);
    expectNear(end.velocity.z, rebound);
    expectNear(end.velocity.x, 2);
  });
});

test.each([
  [-0.13, 4, false],
  [-0.11, 4, true],
  [0.19, 4, true],
  [0.21, 4, false],
  [0.05, 1.01, true],
  [0.05, 0.99, false],
])('a press %f s after a hit at %f m/s kicks: %s', async (delay, speed, kicks) => {
  const { run } = await thrown({ speed });
  run(0.25 + delay);
  expect(statesOf(run(0.25, { jump: true })).includes('wallKick')).toBe(kicks);
});

test('a jump from beside a wall has not hit it', async () => {
  const scene = await sceneWith(KICK, { shapes: [WALL] });
  scene.run(0.1, { forward: 1 });
  scene.run(0.05, { jump: true });
  expect(statesOf(press(scene, 'jump', 0.1))).toEqual([]);
});

test('a teleport forgets the hit', async () => {
  const scene = await thrown();
  scene.run(0.3);
  scene.body.teleport(scene.body.feet);
  expect(stateAfter(scene, { jump: true })).toBe('fall');
});

describe('an acrobat who taps jump', () => {
  async function climb(shapes, steer) {
    const scene = await createScene({ shapes: [floor(), ...shapes], tuning: presets.acrobat });
    scene.run(0.2, { forward: 1 });
    const steps = Array.from({ length: 30 }, () =>
      press(scene, 'jump', 0.1, { forward: steer(scene.body.velocity) }),
    );
    return highest(steps.flat());
  }

  test('gets up a shaft', async () => {
    const shaft = [block(1.5, 5, 0, 60), block(-5, -1.5, 0, 60)];
    expect(await climb(shaft, ({ z }) => (z > 1 ? -1 : 1))).toBeGreaterThan(10);
  });

  test('gets no more than one kick up a single wall', async () => {
    const { doubleJumpHeight, wallKickHeight } = presets.acrobat;
    const top = await climb([block(1.5, 5, 0, 60)], () => 1);
    expect(top).toBeGreaterThan(wallKickHeight);
    expect(top).toBeLessThan(doubleJumpHeight + wallKickHeight);
  });
});
