import { createStepper, createWorld } from 'surefoot';
import { createFirstPersonView } from 'surefoot/three';
import { Group, MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';

const EYE_HEIGHT = 1.65;
const INSTANT = { groundAcceleration: 1e6, walkSpeed: 5 };

let world, body, camera;
beforeEach(async () => {
  world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 400, y: 1, z: 400 } });
  body = world.addBody({ tuning: INSTANT });
  camera = new PerspectiveCamera(60);
});
afterEach(() => {
  world.dispose();
  delete globalThis.matchMedia;
});

const addView = (options) => createFirstPersonView(world, { body, camera, ...options });
const shownFov = () => MathUtils.radToDeg(2 * Math.atan(1 / camera.projectionMatrix.elements[5]));

function run(seconds, eachFrame) {
  for (let i = 0; i < seconds * 60; i++) {
    world.step(1 / 60);
    eachFrame?.();
  }
}

describe('under a fixed rate', () => {
  let stepper;
  beforeEach(() => {
    stepper = createStepper(world, { rate: 10 });
    body.input.right = 1;
  });

  test('the camera moves evenly, one tick behind', () => {
    addView();
    for (let frame = 1; frame <= 50; frame++) {
      stepper.update(0.01);
      expect(camera.position.x).toBeCloseTo(5 * Math.max(frame * 0.01 - 0.1, 0), 3);
    }
  });

  test('the look applies in a frame with no tick', () => {
    const look = { yaw: 0, pitch: 0 };
    addView({ look });
    Object.assign(look, { yaw: Math.PI / 2, pitch: Math.PI / 6 });

    expect(stepper.update(0.01)).toBe(0);
    const expected = new Vector3(-Math.sqrt(3) / 2, 0.5, 0);
    expect(camera.getWorldDirection(new Vector3()).distanceTo(expected)).toBeLessThan(1e-9);
  });

  test('even a short teleport is never blended', () => {
    addView();
    stepper.update(0.15);
    body.teleport({ x: 0.6, y: 0, z: 0.1 });
    stepper.update(0.01);
    expect(camera.position.x).toBe(0.6);
    stepper.update(0.05);
    expect(camera.position.z).toBeCloseTo(0.1, 9);
  });

  test.each(['beforeStep', 'afterStep'])("nor is one made in another listener's %s", (hook) => {
    const listen = () => world.listen({ [hook]: () => body.teleport({ x: 0, y: 0, z: 30 }) });
    // In the order that puts the teleport between the view's two hooks.
    for (const add of hook === 'beforeStep' ? [addView, listen] : [listen, addView]) add();
    stepper.update(0.15);
    expect(camera.position.z).toBeCloseTo(30, 9);
  });

  test('bodies stepped in turn are blended, and one that is left out stands still', () => {
    addView();
    world.step(0.1, { bodies: [body] });
    world.step(0.1, { bodies: [] });
    world.draw(0.5);
    expect(camera.position.x).toBeCloseTo(0.25, 3);

    world.step(0.1, { bodies: [] });
    world.draw(0.1);
    expect(camera.position.x).toBeCloseTo(0.5, 3);
  });
});

describe('effects', () => {
  test("each one scales the body's own output", () => {
    const view = addView({ effects: { headBob: 2, landingCameraDip: 0.5 } });
    view.setEffects({ slideCameraDip: 3, fovKick: 0.25 });
    const seen = new Set();
    const check = () => {
      const offset = 2 * body.headBob - 0.5 * body.landingCameraDip - 3 * body.slideCameraDip;
      expect(camera.position.y).toBeCloseTo(body.eye.y + offset, 9);
      expect(shownFov()).toBeCloseTo(60 + 0.25 * MathUtils.radToDeg(body.fovKick), 9);
      for (const name in view.effects) if (body[name] !== 0) seen.add(name);
    };

    Object.assign(body.input, { forward: 1, sprint: true, jump: true });
    run(1.2, check);
    body.input.crouch = true;
    run(0.5, check);
    expect(seen.size).toBe(4);
  });

  test('reduced motion turns off the bob and the kick, unless they are asked for', () => {
    globalThis.matchMedia = (query) => ({ matches: query === '(prefers-reduced-motion: reduce)' });
    expect(addView().effects).toMatchObject({ headBob: 0, fovKick: 0, slideCameraDip: 1 });
    expect(addView({ effects: { headBob: 1 } }).effects).toMatchObject({ headBob: 1, fovKick: 0 });
  });

  test("the kick adds to the game's own fov, however that changes, until dispose", () => {
    const view = addView();
    body.tune({ fovKickAngle: MathUtils.degToRad(10) });
    Object.assign(body.input, { forward: 1, sprint: true });
    run(2);
    expect(shownFov()).toBeCloseTo(70, 3);

    camera.fov = 90;
    run(0.1);
    expect(shownFov()).toBeCloseTo(100, 3);

    run(2, () => (camera.fov += (40 - camera.fov) * 0.1));
    expect(shownFov()).toBeCloseTo(50, 3);

    view.dispose();
    const { z } = camera.position;
    run(0.1);
    expect(shownFov()).toBeCloseTo(40, 3);
    expect(camera.position.z).toBe(z);
  });
});

describe('cameras', () => {
  test('an orthographic one follows, with no kick', () => {
    camera = new OrthographicCamera();
    addView();
    Object.assign(body.input, { forward: 1, sprint: true });
    run(1);
    expect(camera.position.z).toBeCloseTo(-8, 2);
    expect(camera.projectionMatrix).toEqual(new OrthographicCamera().projectionMatrix);
  });

  test('one under a moved, turned and scaled parent ends at the eye', () => {
    const rig = new Group().add(camera);
    addView();
    rig.translateX(7).rotateY(1).rotateX(0.4).scale.setScalar(3);
    body.input.yaw = -Math.PI / 2;
    run(0.1);

    const position = new Vector3().setFromMatrixPosition(camera.matrixWorld);
    expect(position.distanceTo({ x: 0, y: EYE_HEIGHT, z: 0 })).toBeLessThan(0.01);
    expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(1, 9);
    expect(new Vector3(0, 1, 0).transformDirection(camera.matrixWorld).y).toBeCloseTo(1, 9);
  });

  test('with a null look, the game turns the camera', () => {
    camera.rotation.y = 1;
    addView({ look: null });
    run(0.1);
    expect(camera.rotation.y).toBe(1);
    expect(camera.position.y).toBeCloseTo(EYE_HEIGHT, 1);
  });
});

test.each([
  [{ body: {} }, /body must be the result of world.addBody\(\), got an Object/],
  [{ camera: undefined }, /camera must be a three.js camera or Object3D, got undefined/],
  [{ look: { yaw: 0 } }, /look.pitch must be a number, got undefined/],
  [{ effects: { headbob: 0 } }, /effects has no "headbob"/],
  [{ effects: { fovKick: -1 } }, /effects.fovKick must be from 0 to 10, got -1/],
  [{ fov: 90 }, /createFirstPersonView has no "fov"/],
])('%j throws, and leaves the camera alone', (options, message) => {
  expect(() => addView(options)).toThrow(message);
  run(0.1);
  expect(camera.position.y).toBe(0);
});
