import { join } from 'node:path';
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { levelsFolder, listLevels, loadLevel, loadScene } from '../test_support/levels.js';
import { collectParts, collectTriangles, findPart } from '../web/three/collect-triangles.js';
import { splitIntoPieces } from '../web/three/pieces.js';

const partsOf = (object) => collectParts(splitIntoPieces(object)[0].meshes).parts;

const material = new THREE.MeshBasicMaterial();
const cubeGeometry = (side = 1) => new THREE.BoxGeometry(side, side, side);
const cube = (side) => new THREE.Mesh(cubeGeometry(side), material);
const translation = (x, y, z) => new THREE.Matrix4().makeTranslation(x, y, z);
const meshOf = (position) =>
  new THREE.Mesh(new THREE.BufferGeometry().setAttribute('position', position));

function trianglesOf({ positions, indices }) {
  const corner = (i) => new THREE.Vector3().fromArray(positions, 3 * indices[i]);
  return Array.from(
    { length: indices.length / 3 },
    (_, i) => new THREE.Triangle(corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)),
  );
}

/** `volume` is signed: negative for a closed shape that is inside out. */
function measure(collected) {
  const triangles = trianglesOf(collected);
  const bounds = new THREE.Box3().setFromArray(collected.positions);
  return {
    count: triangles.length,
    area: triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0),
    volume: triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0),
    min: bounds.min.toArray(),
    max: bounds.max.toArray(),
  };
}

function expectShape(object, expected, digits = 5) {
  const near = (value) => (Array.isArray(value) ? value.map(near) : expect.closeTo(value, digits));
  const entries = Object.entries(expected).map(([name, value]) => [name, near(value)]);
  expect(measure(collectTriangles(object))).toMatchObject(Object.fromEntries(entries));
}

/** A unit cube whose vertices all follow one bone. */
function skinnedCube() {
  const geometry = cubeGeometry();
  const weights = Array.from({ length: 24 * 4 }, (_, i) => (i % 4 === 0 ? 1 : 0));
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(24 * 4, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const bone = new THREE.Bone();
  const mesh = new THREE.SkinnedMesh(geometry, material).add(bone);
  mesh.bind(new THREE.Skeleton([bone]));
  return { mesh, bone };
}

describe('transforms', () => {
  test('are applied from the topmost parent down, before any render has updated them', () => {
    const mesh = cube();
    const room = new THREE.Group().add(mesh);
    const level = new THREE.Group().add(room, cube());
    mesh.position.x = 3;
    room.rotation.y = Math.PI / 2;
    level.scale.setScalar(2);
    level.position.y = 10;

    expectShape(room, { count: 12, volume: 8, min: [-1, 9, -7], max: [1, 11, -5] });
  });

  test('come from matrix or matrixWorld where the game manages those itself', () => {
    const [local, global] = [cube(), cube()];
    const parent = new THREE.Group().add(local, global);
    parent.position.y = local.position.z = global.position.z = 10;
    local.matrixAutoUpdate = global.matrixWorldAutoUpdate = false;
    local.matrix.makeTranslation(2, 0, 0);
    global.matrixWorld.makeTranslation(4, 0, 0);

    expectShape(local, { min: [1.5, 9.5, -0.5] });
    expectShape(global, { min: [3.5, -0.5, -0.5] });
  });

  test('turn about the pivot', () => {
    const mesh = cube();
    mesh.pivot = new THREE.Vector3(2, 0, 0);
    mesh.rotation.y = Math.PI;
    expectShape(mesh, { min: [3.5, -0.5, -0.5], max: [4.5, 0.5, 0.5] });
  });

  test.each([
    [-1, 1],
    [1, -1],
    [-1, -1],
  ])('keep faces outward with a parent scaled by %i and a child by %i', (outer, inner) => {
    const parent = new THREE.Group().add(cube(2));
    parent.scale.x = outer;
    parent.children[0].scale.y = inner;
    expectShape(parent, { volume: 8 });
  });

  test('lose nothing 100 km from the origin', () => {
    const mesh = cube();
    mesh.position.x = 100_000.0001;
    expectShape(mesh, { max: [100_000.5001, 0.5, 0.5] }, 9);
  });
});

describe('geometry', () => {
  test('may be indexed or not, side by side', () => {
    const loose = new THREE.Mesh(cubeGeometry(2).toNonIndexed().translate(5, 0, 0));
    expectShape(new THREE.Group().add(cube(), loose), { count: 24, area: 30, volume: 9 });
  });

  const interleaved = new THREE.InterleavedBuffer(
    Int16Array.of(7, 0, 0, 0, 7, 32767, 0, 0, 7, 0, 32767, 0),
    4,
  );
  test.each([
    ['interleaved and quantized', new THREE.InterleavedBufferAttribute(interleaved, 3, 1, true)],
    ['two-dimensional', new THREE.Float32BufferAttribute([0, 0, 1, 0, 0, 1], 2)],
  ])('may be %s', (_, position) => {
    expect([...collectTriangles(meshOf(position)).positions]).toEqual([0, 0, 0, 1, 0, 0, 0, 1, 0]);
  });

  // A box's faces are six corners each, in the order +X, -X, +Y, -Y, +Z, -Z.
  test.each([
    ['indexed', cubeGeometry()],
    ['unindexed', cubeGeometry().toNonIndexed()],
  ])('gives only the whole triangles in the draw range when %s', (_, geometry) => {
    const mesh = new THREE.Mesh(geometry);
    geometry.setDrawRange(12, 8);
    expectShape(mesh, { count: 2, min: [-0.5, 0.5, -0.5], max: [0.5, 0.5, 0.5] });
    geometry.setDrawRange(30, 600);
    expectShape(mesh, { count: 2, min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, -0.5] });
  });

  test('gives only the groups that have a material, within the draw range', () => {
    const mesh = new THREE.Mesh(cubeGeometry(), [material, null, material]);
    mesh.geometry.setDrawRange(6, Infinity);
    expectShape(mesh, { count: 2, min: [-0.5, 0.5, -0.5] });
  });

  test('leaves out vertices that no triangle uses', () => {
    const corners = [0, 0, 0, NaN, NaN, NaN, 1, 0, 0, 0, 1, 0];
    const mesh = meshOf(new THREE.Float32BufferAttribute(corners, 3));
    mesh.geometry.setIndex([0, 2, 3]);
    expectShape(mesh, { area: 0.5, max: [1, 1, 0] });
  });

  test('has more vertices than 16 bits can number', () => {
    const floor = new THREE.Mesh(new THREE.PlaneGeometry(200, 200, 200, 200));
    const twice = floor.clone();
    twice.scale.setScalar(2);
    expectShape(new THREE.Group().add(floor, twice), { count: 160_000, area: 200_000 });
  });

  test('follows morph targets', () => {
    const geometry = cubeGeometry();
    geometry.morphAttributes.position = [cubeGeometry(3).attributes.position];
    const mesh = new THREE.Mesh(geometry);
    mesh.morphTargetInfluences[0] = 0.5;
    expectShape(mesh, { volume: 8 });
  });

  test('follows bones that have moved since the last render', () => {
    const { mesh, bone } = skinnedCube();
    mesh.position.x = 10;
    bone.position.y = 3;
    expectShape(mesh, { min: [9.5, 2.5, -0.5], max: [10.5, 3.5, 0.5] });
  });
});

describe('kinds of object', () => {
  test('an InstancedMesh gives its first `count` instances, except those scaled to nothing', () => {
    const mesh = new THREE.InstancedMesh(cubeGeometry(), material, 4);
    mesh.setMatrixAt(0, translation(2, 0, 0));
    mesh.setMatrixAt(1, new THREE.Matrix4().makeScale(0, 0, 0));
    mesh.setMatrixAt(2, new THREE.Matrix4().makeScale(-1, 1, 1).setPosition(4, 0, 0));
    mesh.count = 3;
    mesh.scale.setScalar(2);

    expectShape(mesh, { count: 24, volume: 16, min: [3, -1, -1], max: [9, 1, 1] });
    expect(partsOf(mesh).map((part) => part.instanceId)).toEqual([0, 2]);
  });

  test.each([
    ['indexed', cubeGeometry],
    ['unindexed', (side) => cubeGeometry(side).toNonIndexed()],
  ])('an %s BatchedMesh gives the instances that are neither deleted nor hidden', (_, make) => {
    const batch = new THREE.BatchedMesh(10, 500, 500, material);
    const small = batch.addGeometry(make(1), 100, 100);
    const large = batch.addGeometry(make(2));
    [large, small, large, large].forEach((geometryId, i) => {
      batch.setMatrixAt(batch.addInstance(geometryId), translation(10 * i, 0, 0));
    });
    batch.deleteInstance(0);
    batch.setVisibleAt(2, false);
    batch.position.y = 5;

    expectShape(batch, { count: 24, volume: 9, min: [9.5, 4, -1], max: [31, 6, 1] });
    expect(partsOf(batch).map((part) => part.instanceId)).toEqual([1, 3]);
  });

  test('an LOD gives its finest level wherever the camera is, and its other children', () => {
    const lod = new THREE.LOD().addLevel(cube(3), 50).addLevel(cube(2), 0).add(cube(1));
    const camera = new THREE.PerspectiveCamera().translateZ(100);
    camera.updateMatrixWorld();
    lod.update(camera);
    expectShape(lod, { count: 24, volume: 9 });
  });

  test('hidden objects count, since games hide their collision meshes', () => {
    const level = new THREE.Group().add(cube());
    level.visible = level.children[0].visible = false;
    expectShape(level, { count: 12 });
  });

  test('lines, points, sprites and empty meshes give nothing, but their children do', () => {
    const scene = new THREE.Scene().add(
      new THREE.Line(cubeGeometry()).add(cube(2)),
      new THREE.Points(cubeGeometry()),
      new THREE.Sprite(),
      new Line2(new LineGeometry().setPositions([0, 0, 0, 9, 9, 9])),
      new THREE.Mesh(),
    );
    expectShape(scene, { count: 12, volume: 8 });
  });

  test('an empty scene gives empty arrays', () => {
    expect(collectTriangles(new THREE.Scene())).toEqual({
      positions: new Float64Array(0),
      indices: new Uint32Array(0),
    });
  });
});

test('each triangle maps back to its object and instance', () => {
  const box = cube();
  const undrawn = cube();
  const tiles = new THREE.InstancedMesh(new THREE.PlaneGeometry(), material, 2);
  undrawn.geometry.setDrawRange(0, 0);
  const parts = partsOf(new THREE.Group().add(box, undrawn, tiles));

  const sources = [0, 11, 12, 13, 14, 15].map((triangle) => {
    const { object, instanceId } = findPart(parts, triangle);
    return [object.id, instanceId];
  });
  expect(sources).toEqual([
    [box.id, undefined],
    [box.id, undefined],
    [tiles.id, 0],
    [tiles.id, 0],
    [tiles.id, 1],
    [tiles.id, 1],
  ]);
});

test('the scene is left as it was, stale matrices included', () => {
  const instances = new THREE.InstancedMesh(cubeGeometry(), material, 2);
  const room = new THREE.Group().add(cube(), instances, skinnedCube().mesh);
  const level = new THREE.Group().add(room);
  level.traverse((object) => object.translateX(1).scale.set(-1, 2, 3));
  const stateOf = () => {
    const flags = [];
    level.traverse((object) =>
      flags.push(object.matrixWorldNeedsUpdate, object.matrixWorld.clone()),
    );
    const arrays = room.children.map(({ geometry }) => [geometry.index, geometry.attributes]);
    return JSON.stringify([flags, arrays, level]);
  };

  const before = stateOf();
  collectTriangles(room);
  expect(stateOf()).toBe(before);
});

describe('bad input', () => {
  test.each([
    [undefined, /object3D must be a three.js Object3D, got undefined/],
    ['level.glb', /got "level.glb"/],
    [{ scene: new THREE.Group() }, /pass gltf\.scene/],
    [cubeGeometry(), /pass new Mesh\(geometry\)/],
  ])('what is no Object3D is refused (%#)', (value, message) => {
    expect(() => collectTriangles(value)).toThrow(TypeError);
    expect(() => collectTriangles(value)).toThrow(message);
  });

  test.each([
    [/indices of mesh "door" must be below 24, got 24/, (m) => m.geometry.index.setX(5, 24)],
    [/vertices of mesh "door" must be finite, got NaN/, (m) => m.position.setX(NaN)],
    [/mesh "door" must keep its vertices/, (m) => (m.geometry.attributes.position.array = null)],
  ])('a broken mesh is named: %s', (message, damage) => {
    const mesh = Object.assign(cube(), { name: 'door' });
    damage(mesh);
    expect(() => collectTriangles(new THREE.Group().add(mesh))).toThrow(message);
  });
});

(levelsFolder() ? describe : describe.skip)('files in SUREFOOT_LEVELS', () => {
  test.each([
    [
      'Node_NegativeScale/Node_NegativeScale_01.gltf',
      { count: 54, area: 414.75, volume: 180.5, min: [-7.5, -1, -7.5], max: [7.5, 9.5, 7.5] },
    ],
    ['Mesh_PrimitiveMode_04.gltf', { count: 2, area: 1, min: [-0.5, -0.5, 0], max: [0.5, 0.5, 0] }],
    [
      'PrimitiveModeNormalsTest.glb',
      { count: 2562, area: 378.633, min: [-10, -7, -1.5], max: [10, 7, 1.5] },
    ],
    [
      'SimpleInstancing.glb',
      { count: 1500, area: 1687.5, min: [-1.67, -1.67, -1.67], max: [12.73, 12.73, 12.73] },
    ],
    ['BoxMeshopt.glb', { count: 12, area: 6, min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] }],
  ])('%s has its known shape', async (file, expected) => {
    expectShape(await loadScene(join(levelsFolder(), 'gltf-samples', file)), expected, 2);
  });

  test('every level has a floor about 5 cm under its spawn', async () => {
    for (const level of listLevels()) {
      const down = new THREE.Ray(
        new THREE.Vector3().copy(level.spawn),
        new THREE.Vector3(0, -1, 0),
      );
      const drop = trianglesOf(await loadLevel(level)).reduce((nearest, { a, b, c }) => {
        const hit = down.intersectTriangle(a, b, c, true, new THREE.Vector3());
        return hit ? Math.min(nearest, level.spawn.y - hit.y) : nearest;
      }, Infinity);
      expect({ name: level.name, drop }).toEqual({
        name: level.name,
        drop: expect.closeTo(0.08, 1),
      });
    }
  });
});
