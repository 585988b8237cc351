// Reading the files of a drop as people really have them.

import { collectTriangles } from 'surefoot/three';
import { findFile, listFiles } from '../web/playground/scenes/level/files.js';
import { chooseLevel, readLevel } from '../web/playground/scenes/level/read-level.js';
import { forEachTriangle } from '../web/playground/scenes/level/triangles.js';
import {
  addTextures,
  box,
  glbOf,
  gltfOf,
  gltfText,
  requireExtension,
} from './fixtures/dropped-levels.js';

const SQUARE = 'v 0 0 0\nv 0 0 2.5\nv 4 0 2.5\nv 4 0 0\nf 1 2 3 4\n';
const cube = () => gltfOf(box([0, 0, 0], [2, 2, 2]));

/** Under Jest, the buffers that Node makes fail `instanceof ArrayBuffer`. */
class TestFile extends File {
  async arrayBuffer() {
    return new Uint8Array(new Uint8Array(await super.arrayBuffer())).buffer;
  }
}

const filesOf = (contents) =>
  Object.entries(contents).map(([name, data]) => new TestFile([data], name));
const named = (...names) => names.map((name) => new File(['x'], name));

/** `upward` is the area that faces up, less the area that faces down. */
async function read(contents) {
  const files = filesOf(contents);
  const options = { signal: new AbortController().signal, announce: async () => {} };
  const level = { ...(await readLevel(chooseLevel(files), files, options)), area: 0, upward: 0 };
  forEachTriangle(collectTriangles(level.model), (triangle, normal) => {
    level.area += triangle.getArea();
    level.upward += triangle.getArea() * normal.y;
  });
  return level;
}

describe('a name inside a level', () => {
  const find = (reference, names, from = '/map/level.gltf') =>
    findFile(named(...names), reference, named(from)[0])?.name;

  test.each([
    ['my%20level.bin', '/map/my level.bin'],
    ['my%20level.bin', '/map/my%20level.bin'],
    ['50% grey+blue&red.png', '/map/50% grey+blue&red.png'],
    ['Textures/WALL.PNG', '/map/textures/wall.png'],
    ['./textures/wall.png', 'wall.png'],
    ['C:\\Users\\Ann\\wall.png', '/map/art/wall.png'],
    ['https://example.invalid/wall.png', '/map/wall.png'],
    ['caf%C3%A9.png', '/map/cafe\u0301.png'],
  ])('%s finds %s', (reference, name) => {
    expect(find(reference, ['/map/other.png', name])).toBe(name);
  });

  test('picks between files of one name by folder, then by case', () => {
    const names = [
      '/map/a/wall.png',
      '/map/b/wall.png',
      '/map/wall.png',
      '/map/Wall.png',
      '/wall.png',
    ];
    for (const name of names) expect(find(`..${name}`, names)).toBe(name);
    expect(find('b/wall.png', names)).toBe('/map/b/wall.png');
  });

  test('finds nothing rather than the wrong file', () => {
    expect(find('wall.png', ['/map/brick-wall.png'])).toBeUndefined();
    expect(find('wall.png', ['/map/a/wall.png', '/map/b/wall.png'])).toBeUndefined();
  });
});

test('the level of a folder is the topmost, in the best format', () => {
  const files = named('/m/._a.glb', '/m/props/b.glb', '/m/a.obj', '/m/A.GLTF', '/m/a.bin');
  expect(chooseLevel(files).name).toBe('/m/A.GLTF');
  expect(() => chooseLevel(named('map.zip'))).toThrow(/map\.zip.*Unzip/);
  expect(() => chooseLevel([])).toThrow('empty');
});

test('a folder is read to its end, however it is handed over', async () => {
  const entry = (fullPath) => ({ fullPath, name: fullPath, file: (give) => give(new Blob(['x'])) });
  const folder = (fullPath, ...batches) => ({
    ...entry(fullPath),
    isDirectory: true,
    createReader: () => ({ readEntries: (give) => give(batches.shift() ?? []) }),
  });
  const files = await listFiles([
    folder('/m', [entry('/m/a')], [folder('/m/t', [entry('/m/t/b')])]),
  ]);
  expect(files.map(({ name }) => name)).toEqual(['/m/a', '/m/t/b']);
});

describe('an OBJ', () => {
  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${SQUARE.replaceAll('\n', '\r\n')}`],
    ['bare CRs', SQUARE.replaceAll('\n', '\r')],
    ['tabs and indents', SQUARE.replaceAll(' ', '\t').replace(/^/gm, '  ')],
    ['comments after its numbers', SQUARE.replaceAll('\n', ' # 1 2 3\n')],
    ['decimal commas', SQUARE.replaceAll('.', ',')],
    ['a continued line', SQUARE.replace('f 1 2', 'f 1 2\\\n')],
    ['a loose edge and a point', `${SQUARE}l 1 3\np 1\n`],
    ['normals and texture coordinates that it lacks', SQUARE.replace('f 1', 'f 1/7/9')],
    ['a NUL at its end', `${SQUARE}\0`],
  ])('with %s is the same floor', async (_, text) => {
    expect(await read({ 'FLOOR.OBJ': text })).toMatchObject({ area: 10, upward: 10, notes: [] });
  });

  test('keeps the notch of a concave face, and its winding', async () => {
    // A U: 3 by 3, less a slot of 1 by 2.
    const outline = ['0 0 0', '0 0 3', '1 0 3', '1 0 1', '2 0 1', '2 0 3', '3 0 3', '3 0 0'];
    const vertices = outline.map((point) => `v ${point}\n`).join('');
    expect(await read({ 'u.obj': `${vertices}f 1 2 3 4 5 6 7 8` })).toMatchObject({
      area: 7,
      upward: 7,
    });
    expect(await read({ 'u.obj': `${vertices}f 8 7 6 5 4 3 2 1` })).toMatchObject({
      area: 7,
      upward: -7,
    });
  });

  test.each(['old name.mtl', 'room.mtl'])('takes its colour from %s', async (name) => {
    const { model, notes } = await read({
      'room.obj': `mtllib old name.mtl\nusemtl\tMaterial #2\n${SQUARE}`,
      [name]: '\uFEFFnewmtl Material #2\r\n\tKd\t1 0,2 0\r\n\tmap_Kd -clamp on "art\\a b.png"\r\n',
    });
    expect(model.children[0].material.color.getHexString()).toBe('ff3300');
    expect(model.children[0].material.map).toBe(null);
    expect(notes).toEqual([expect.stringContaining('without a b.png,')]);
  });

  test('does without its materials, and says so', async () => {
    const level = await read({ 'room.obj': `mtllib room.mtl\n${SQUARE}` });
    expect(level).toMatchObject({ area: 10, notes: [expect.stringContaining('room.mtl')] });
  });
});

test('a glTF does without textures that are missing or in KTX2, and names them', async () => {
  const gltf = cube();
  const ktx2 = { extensions: { KHR_texture_basisu: { source: 1 } } };
  addTextures(gltf, [{ uri: 'old%20wall.png' }, { uri: 'roof.ktx2' }], [{ source: 0 }, ktx2]);
  requireExtension(gltf.json, 'KHR_texture_basisu');
  const { area, notes } = await read({
    'a.gltf': `\uFEFF${gltfText(gltf, 'a.bin')}`,
    'a.bin': gltf.bin,
  });
  expect(area).toBe(2 * 24);
  expect(notes).toEqual([
    expect.stringMatching(/old wall\.png.*did not come/),
    expect.stringMatching(/roof\.ktx2.*decoded/),
  ]);
});

test.each([
  ['it is empty', { 'a.glb': '' }],
  ['it is cut short, at 100 of', { 'a.glb': glbOf(cube()).subarray(0, 100) }],
  ['it is cut short', { 'a.glb': 'glTF\x02' }],
  ['it begins “<!doctype html>”', { 'a.glb': '<!doctype html>\n<html>' }],
  ['its JSON is broken or cut short', { 'a.gltf': gltfText(cube(), 'a.bin').slice(0, 99) }],
  ['versions >=2.0', { 'a.gltf': '{"asset": {"version": "1.0"}}' }],
  ['it needs my data.bin', { 'a.gltf': gltfText(cube(), 'my%20data.bin') }],
  ['a.bin is cut short, at 2 of 432 bytes', { 'a.gltf': gltfText(cube(), 'a.bin'), 'a.bin': 'xx' }],
  [
    'its data is damaged',
    { 'a.glb': glbOf({ ...cube(), json: { ...cube().json, accessors: [] } }) },
  ],
  ['line 5 is cut short', { 'a.obj': SQUARE.slice(0, -5) }],
  ['line 2 has “x”', { 'a.obj': SQUARE.replace('2.5', 'x') }],
  ['line 5 uses vertex “9”', { 'a.obj': SQUARE.replace('f 1', 'f 9') }],
  ['it has no vertices', { 'a.obj': 'Dear Ann,\nhere is the level.' }],
  ['it is not OBJ text', { 'a.obj': Buffer.from(SQUARE, 'utf16le') }],
])('a bad file is told that %s', async (cause, contents) => {
  await expect(read(contents)).rejects.toThrow(cause);
});
