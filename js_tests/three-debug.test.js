import { createStepper, createWorld } from 'surefoot';
import { addObject, createDebugView } from 'surefoot/three';
import { Box3, Matrix4, PerspectiveCamera, Raycaster, Scene, Vector3 } from 'three';

const TUNING = {
  groundAcceleration: 1e6,
  groundBraking: 1e6,
  walkSpeed: 5,
  radius: 0.4,
  height: 2,
  crouchHeight: 1,
};

let world, body, view;
beforeEach(async () => {
  world = await createWorld();
  world.addBox({ position: { x: 0, y: -0.5, z: 0 }, size: { x: 400, y: 1, z: 400 } });
  body = world.addBody({ tuning: TUNING });
  view = createDebugView(world, { body });
});
afterEach(() => world.dispose());

function run(seconds, hz = 60) {
  for (let i = 0; i < Math.round(seconds * hz); i++) world.step(1 / hz);
}

/** What the renderer would draw, of one part or of all. */
function drawn(part) {
  const objects = [];
  view.object.updateMatrixWorld(true);
  const root = part ? view.object.getObjectByName(part) : view.object;
  root.traverseVisible((object) => object.geometry && objects.push(object));
  return objects;
}

/** In the world. */
function vertices(part) {
  const [{ geometry, matrixWorld }] = drawn(part);
  const { position } = geometry.attributes;
  return Array.from({ length: Math.min(geometry.drawRange.count, position.count) }, (_, i) =>
    new Vector3().fromBufferAttribute(position, i).applyMatrix4(matrixWorld),
  );
}

function arrows(part) {
  const [mesh] = drawn(part);
  return Array.from({ length: mesh.count }, (_, i) => {
    const pose = new Matrix4();
    mesh.getMatrixAt(i, pose);
    pose.premultiply(mesh.matrixWorld);
    return {
      point: new Vector3().setFromMatrixPosition(pose),
      normal: new Vector3().setFromMatrixColumn(pose, 1),
    };
  });
}

function trailLengths() {
  const ends = vertices('trail');
  return ends.flatMap((end, i) => (i % 2 ? end.distanceTo(ends[i - 1]) : []));
}

const boundsOf = (part) => new Box3().setFromPoints(vertices(part));
const near = (x, y, z) => ({
  x: expect.closeTo(x, 1.7),
  y: expect.closeTo(y, 1.7),
  z: expect.closeTo(z, 1.7),
});

/** Its face is at x = 1. */
const addWall = () =>
  world.addBox({ position: { x: 1.5, y: 2, z: 0 }, size: { x: 1, y: 4, z: 4 } });

describe('the capsule', () => {
  test("has the body's shape, standing and crouched", () => {
    for (const height of [2, 1]) {
      body.input.crouch = height === 1;
      run(1);
      expect(boundsOf('capsule')).toMatchObject({
        min: near(-0.4, 0, -0.4),
        max: near(0.4, height, 0.4),
      });
      for (const { x, y, z } of vertices('capsule')) {
        const beyondAxis = Math.max(Math.abs(y - body.feet.y - height / 2) - (height / 2 - 0.4), 0);
        expect(Math.hypot(x, beyondAxis, z)).toBeCloseTo(0.4, 4);
      }
    }
  });

  test('shows a camera inside it only its lower end', () => {
    const camera = new PerspectiveCamera();
    const tops = [0, 3].map((z) => {
      camera.position.set(0, 1.8, z);
      camera.updateMatrixWorld();
      drawn('capsule')[0].onBeforeRender(null, null, camera);
      return boundsOf('capsule').max.y;
    });
    expect(tops).toEqual([expect.closeTo(0.4, 1.7), expect.closeTo(2, 1.7)]);
  });
});

test('under a fixed rate all parts move evenly, one tick behind, and jump with a teleport', () => {
  const stepper = createStepper(world, { rate: 10 });
  const places = () => [
    boundsOf('capsule').getCenter(new Vector3()).x,
    arrows('groundNormal')[0].point.x,
    arrows('contacts')[0].point.x,
    boundsOf('trail').max.x,
  ];
  body.input.right = 1;
  stepper.update(0.1);
  for (let frame = 1; frame <= 25; frame++) {
    stepper.update(0.01);
    expect(places()).toEqual(Array(4).fill(expect.closeTo(0.05 * frame, 3)));
  }
  body.teleport({ x: 50, y: 0, z: 0 });
  stepper.update(0.01);
  expect(boundsOf('capsule').min.x).toBeCloseTo(49.6, 3);
});

describe('arrows', () => {
  test('stand where the body touches the floor and a wall, and go in the air', () => {
    addWall();
    body.input.right = 1;
    run(0.5);
    expect(arrows('contacts').sort((a, b) => a.point.x - b.point.x)).toMatchObject([
      { point: near(0.6, 0, 0), normal: near(0, 1, 0) },
      { point: { x: expect.closeTo(1, 2) }, normal: near(-1, 0, 0) },
    ]);
    body.teleport({ x: -5, y: 5, z: 0 });
    run(0.1);
    expect([arrows('contacts'), arrows('groundNormal')]).toEqual([[], []]);
  });

  test('lean with a ramp', () => {
    const rotation = { x: 0, y: 0, z: Math.sin(0.25), w: Math.cos(0.25) };
    world.addBox({ position: { x: 0, y: 10, z: 0 }, size: { x: 9, y: 1, z: 9 }, rotation });
    body.teleport({ x: 0, y: 11, z: 0 });
    run(1);
    expect(arrows('groundNormal')).toMatchObject([
      { normal: near(-Math.sin(0.5), Math.cos(0.5), 0) },
    ]);
  });
});

describe('triangles', () => {
  function expectTheBodysOwn() {
    const numbers = vertices('triangles').flatMap((corner) => corner.toArray());
    expect(numbers).toEqual(Array.from(body.nearbyTriangles(), (n) => expect.closeTo(n, 4)));
    return numbers.length / 9;
  }

  test('are those the body has near it, however many or far out', () => {
    const position = { x: 9000.123, y: 0, z: 0 };
    const size = { x: 4, z: 4 };
    world.addHeightfield({ position, size, columns: 41, rows: 41, heights: () => 0 });
    body.teleport(position);
    run(0.1);
    expect(expectTheBodysOwn()).toBeGreaterThan(200);
    body.teleport({ x: 0, y: 50, z: 0 });
    view.redraw();
    expect(expectTheBodysOwn()).toBe(0);
  });

  test('are blue under the feet and orange on a wall', () => {
    addWall();
    body.input.right = 1;
    run(0.5);
    const corners = vertices('triangles');
    const { color } = drawn('triangles')[0].geometry.attributes;
    const isBlueWhere = (isOnPlane) =>
      corners.flatMap((_, i) =>
        i % 3 === 0 && corners.slice(i, i + 3).every(isOnPlane)
          ? color.getZ(i) > color.getX(i)
          : [],
      );
    expect(isBlueWhere(({ y }) => Math.abs(y) < 1e-3)).toContain(true);
    expect(new Set(isBlueWhere(({ x }) => Math.abs(x - 1) < 1e-3))).toEqual(new Set([false]));
  });
});

describe('the trail', () => {
  test.each([30, 144])('has a dot every 0.05 s at %i Hz', (hz) => {
    body.input.right = 1;
    run(1, hz);
    expect(trailLengths().slice(0, 19)).toEqual(Array(19).fill(expect.closeTo(0.25, 3)));
  });

  test('outlasts standing still, leaves a gap at a teleport, and is cleared by its switch', () => {
    body.input.right = 1;
    run(1);
    body.input.right = 0;
    run(12);
    body.teleport({ x: 0, y: 0, z: 30 });
    body.input.right = 1;
    run(1);
    expect(trailLengths().reduce((a, b) => a + b)).toBeCloseTo(10, 1);
    view.setParts({ trail: false });
    view.setParts({ trail: true });
    expect(trailLengths()).toEqual([]);
  });

  test('keeps the last ten seconds, in the buffers that the view began with', () => {
    const buffers = () => drawn().map(({ geometry }) => geometry.attributes.position.array);
    const before = buffers();
    body.input.right = 1;
    run(30);
    expect(boundsOf('trail')).toMatchObject({
      min: { x: expect.closeTo(100, 0) },
      max: { x: expect.closeTo(150, 1) },
    });
    buffers().forEach((buffer, i) => expect(buffer).toBe(before[i]));
  });
});

test('each part has a switch, and a bad change is refused whole', () => {
  expect(drawn()).toHaveLength(7);
  for (const part in view.parts) {
    expect(drawn(part)).not.toEqual([]);
    view.setParts({ [part]: false });
    expect(drawn(part)).toEqual([]);
  }
  expect(() => view.setParts({ capsule: true, trail: 1 })).toThrow('parts.trail must be true or');
  expect(() => view.setParts({ normals: true })).toThrow('parts has no "normals"');
  expect(() => createDebugView(world, {})).toThrow('body must be');
  expect(view.parts.capsule).toBe(false);
});

test("is neither solid nor hit by the game's rays, and goes with its body", () => {
  run(0.1);
  expect(drawn()).toHaveLength(7);
  const down = new Raycaster(new Vector3(0, 5, 0), new Vector3(0, -1, 0));
  expect(down.intersectObject(view.object)).toEqual([]);
  expect(() => addObject(world, new Scene().add(view.object))).toThrow('must hold a mesh');
  body.remove();
  run(0.1);
  expect(drawn()).toEqual([]);
});

test('dispose frees all it made, leaves the scene and stops following', () => {
  const scene = new Scene().add(view.object);
  const live = new Set(drawn().flatMap(({ geometry, material }) => [geometry, material]));
  for (const resource of live) resource.addEventListener('dispose', () => live.delete(resource));
  view.dispose();
  body.input.right = 1;
  run(0.1);
  expect([live.size, scene.children.length]).toEqual([0, 0]);
  expect(boundsOf('capsule').max.x).toBeCloseTo(0.4, 3);
  expect(() => view.redraw()).toThrow('disposed');
});
