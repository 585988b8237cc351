import { Vector3 } from 'three';
import { SideCamera } from '../web/playground/scenes/side-scroller/camera.js';
import { openCourse, playCourse } from './fixtures/side-scroller-player.js';

let course;
afterEach(() => course.world.dispose());

async function open(aspect, rate) {
  course = await openCourse({ rate });
  const view = new SideCamera(course.world, course.body);
  function frame(dt) {
    course.stepper.update(dt);
    view.update(dt, aspect);
    view.camera.updateMatrixWorld();
    return view.camera.position.clone();
  }
  frame(0);
  return { view, frame };
}

test.each([844 / 390, 16 / 9, 390 / 844])(
  'keeps the body well in a view of aspect %f',
  async (aspect) => {
    const { view, frame } = await open(aspect);
    const script = playCourse(course);
    let furthest = 0;
    for (let i = 0; i < 80 * 30 && !script.next().done; i++) {
      frame(1 / 30);
      for (const point of [course.body.feet, course.body.eye]) {
        const { x, y } = new Vector3().copy(point).project(view.camera);
        furthest = Math.max(furthest, Math.abs(x), Math.abs(y));
      }
    }
    expect(course.cues.at(-1)).toBe('finish');
    expect(furthest).toBeLessThan(0.8);
  },
);

test('holds its height through a full jump', async () => {
  const { frame } = await open(16 / 9);
  const { y } = frame(0.1);
  course.keys.jump = true;
  for (let i = 0; i < 60; i++) expect(frame(1 / 60).y).toBeCloseTo(y, 2);
});

test.each([null, 30, 50])('moves evenly over uneven frames at a step rate of %p', async (rate) => {
  const { frame } = await open(16 / 9, rate);
  course.world.addBox({ position: { x: 0, y: 99.5, z: 0 }, size: { x: 400, y: 1, z: 4 } });
  course.player.teleport({ x: 0, y: 100, z: 0 });
  course.keys.right = 1;
  let last;
  for (let i = 0; i < 100; i++) last = frame(0.1);
  for (let i = 0; i < 200; i++) {
    const dt = [1 / 144, 1 / 60, 1 / 97][i % 3];
    const now = frame(dt);
    expect((now.x - last.x) / dt).toBeCloseTo(course.body.tuning.walkSpeed, 3);
    last = now;
  }
  expect(last.x).toBeGreaterThan(course.body.feet.x + 3);
});

test('a cut shows the new place at once, even while paused', async () => {
  const { view, frame } = await open(16 / 9, 30);
  const before = frame(0);
  course.player.teleport({ x: 200, y: 41, z: 0 });
  view.cut();
  const after = frame(0);
  expect([after.x, after.y - before.y]).toEqual([200, expect.closeTo(41, 2)]);
});
