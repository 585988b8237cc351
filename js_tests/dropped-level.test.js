// Dropping a level on the page, in Chromium.

/* global playground */

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { advance, launchSite, readPlayer } from '../test_support/playground.js';
import {
  addTextures,
  box,
  bytesOf,
  dracoGltfOf,
  glbOf,
  gltfOf,
  gltfText,
  inverted,
  meshoptGltfOf,
  objOf,
  scaled,
  zUp,
} from './fixtures/dropped-levels.js';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

/** 20 m square and 4 m high. Each test has its own height of floor, to tell its level by. */
const room = (floor) => inverted(box([-10, floor, -10], [10, floor + 4, 10]));

let site, page, errors;
const requests = [];

/** Runs in the page. Keeps what is said, and all that has to be freed by hand. */
function watchPage() {
  const held = (globalThis.held = new Set());
  const { createObjectURL, revokeObjectURL } = URL;
  URL.createObjectURL = (blob) => [...held.add(createObjectURL(blob))].at(-1);
  URL.revokeObjectURL = (url) => held.delete(url) && revokeObjectURL(url);
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      held.add(this);
    }
    terminate = () => held.delete(this) && super.terminate();
  };
  const decode = createImageBitmap;
  globalThis.createImageBitmap = async (...args) => [...held.add(await decode(...args))].at(-1);
  const { close } = ImageBitmap.prototype;
  ImageBitmap.prototype.close = function () {
    held.delete(this);
    close.call(this);
  };

  globalThis.heard = { messages: [], stages: [], openings: [] };
  playground.onMessage((text) => globalThis.heard.messages.push(text));
  playground.onProgress((progress) => globalThis.heard.stages.push(progress?.text));
  const openScene = playground.openScene.bind(playground);
  playground.openScene = (...args) => globalThis.heard.openings.push(openScene(...args));
}

beforeAll(async () => {
  site = await launchSite();
  const prepare = (fresh) => fresh.on('request', (request) => requests.push(request.url()));
  ({ page, errors } = await site.open('?scene=level', { prepare }));
  await page.evaluate(watchPage);
});
afterAll(() => site?.close());
afterEach(() => {
  expect(errors.splice(0)).toEqual([]);
  expect(
    requests.filter((url) => !url.replace('blob:', '').startsWith(new URL(site.url).origin)),
  ).toEqual([]);
});

/** Waits for the scenes that are opening, and takes what the page has said. */
async function outcome() {
  await page.waitForFunction(() => globalThis.heard.openings.length > 0);
  return page.evaluate(async () => {
    const { openings, messages, stages } = globalThis.heard;
    const opened = await Promise.all(openings.splice(0));
    return { opened, messages: messages.splice(0), stages: stages.splice(0) };
  });
}

/** Each drop is an object of names and contents. They are made in one go. */
async function drop(...drops) {
  const lists = drops.map((files) =>
    Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]),
  );
  await page.evaluate((lists) => {
    for (const files of lists) {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    }
  }, lists);
  return outcome();
}

async function play(seconds) {
  await page.evaluate(() => (playground.isPaused = false));
  await advance(page, seconds);
  await page.evaluate(() => (playground.isPaused = true));
  return readPlayer(page);
}

async function expectStandingAt(floor) {
  const { y, state } = await play(0.3);
  expect(state).toBe('idle');
  expect(y).toBeCloseTo(floor, 1);
}

async function typeScale(text) {
  const field = page.getByLabel('Scale', { exact: true });
  await field.fill(text);
  await field.press('Enter');
  await built();
}

const built = () => page.getByText('Building…').waitFor({ state: 'hidden' });
const hasFetched = (pattern) => requests.some((url) => pattern.test(url));
const countHeld = () => page.evaluate(() => globalThis.held.size);

test('with no file, the scene asks for one, and its button opens the picker', async () => {
  await expectStandingAt(0);
  expect(hasFetched(/read-gltf|read-obj/)).toBe(false);

  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  await (
    await chooser
  ).setFiles({ name: 'a.glb', mimeType: 'model/gltf-binary', buffer: glbOf(gltfOf(room(1))) });
  const { stages } = await outcome();
  expect(stages.slice(1, -1)).toEqual(['Reading a.glb…', 'Decoding a.glb…', 'Building a.glb…']);
  await expectStandingAt(1);
  expect(hasFetched(/draco|meshopt|read-obj/)).toBe(false);
});

test('a dropped OBJ is drawn and walked, and its name is only text', async () => {
  const name = '<img src=x>.OBJ';
  await drop({ [name]: objOf(room(2)) });
  expect(await page.locator('#scene-controls b').textContent()).toBe(name);
  await page.evaluate(() => playground.draw());

  const start = await readPlayer(page);
  await page.evaluate(() => (playground.isPaused = false));
  await page.keyboard.down('KeyW');
  const end = await play(1);
  await page.keyboard.up('KeyW');
  expect(Math.hypot(end.x - start.x, end.z - start.z)).toBeGreaterThan(4);
  expect(end.y).toBeCloseTo(2, 1);
});

test.each([
  ['Draco', dracoGltfOf, 3],
  ['meshopt', meshoptGltfOf, 4],
])('a level packed with %s loads, and leaves no worker', async (_, pack, floor) => {
  expect(await drop({ 'a.glb': glbOf(await pack(room(floor))) })).toMatchObject({
    opened: [true],
    messages: [],
  });
  await expectStandingAt(floor);
  expect(await countHeld()).toBe(0);
});

test('a dropped folder gives a glTF its buffer and textures, which go when it is left', async () => {
  const gltf = gltfOf(room(5));
  const uris = ['Art/old%20wall.png', 'art/bad.png', `${site.url}remote.png`];
  addTextures(
    gltf,
    uris.map((uri) => ({ uri })),
  );
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
  mkdirSync(join(folder, 'art'));
  const contents = {
    'a.GLTF': gltfText(gltf, 'a.bin'),
    'a.bin': gltf.bin,
    'art/Old Wall.PNG': PNG,
    'art/bad.png': 'no',
  };
  for (const [name, data] of Object.entries(contents)) writeFileSync(join(folder, name), data);

  const devtools = await page.context().newCDPSession(page);
  const drag = { x: 200, y: 100, data: { items: [], files: [folder], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver'])
    await devtools.send('Input.dispatchDragEvent', { type, ...drag });
  await page.locator('.drop-target').waitFor();
  await devtools.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  const { messages } = await outcome().finally(() => rmSync(folder, { recursive: true }));

  expect(messages).toEqual([
    expect.stringMatching(/without remote\.png,/),
    expect.stringMatching(/without bad\.png:/),
  ]);
  expect(hasFetched(/remote/)).toBe(false);
  expect(await page.locator('.drop-target').isHidden()).toBe(true);
  await expectStandingAt(5);
  expect(await countHeld()).toBe(1);

  await drop({
    'a.obj': `mtllib a.mtl\nusemtl a\n${objOf(room(0))}`,
    'a.mtl': 'newmtl a\nmap_Kd a.png',
    'a.png': PNG,
  });
  expect(await countHeld()).toBe(1);
  await drop({ 'a.obj': objOf(room(0)) });
  expect(await countHeld()).toBe(0);
});

test('a bad file is named with the cause, and the scene stays', async () => {
  await drop({ 'good.obj': objOf(room(6)) });
  const marked = gltfOf(room(0));
  marked.json.nodes[0].extras = { surefoot: 'lava' };
  const cases = [
    ['cut.glb', glbOf(gltfOf(room(0))).subarray(0, 200), 'cut short'],
    ['far.gltf', gltfText(gltfOf(room(0)), `${site.url}remote.bin`), 'remote.bin'],
    ['points.obj', 'v 0 0 0', 'no solid triangles'],
    ['marked.glb', glbOf(marked), 'lava'],
    ['house.fbx', 'FBX', 'not a level'],
  ];
  for (const [name, data, cause] of cases) {
    const { opened, messages } = await drop({ [name]: data });
    expect(opened).toEqual([false]);
    expect(messages).toEqual([expect.stringMatching(new RegExp(`${name}.*${cause}`))]);
  }
  expect(hasFetched(/remote/)).toBe(false);
  await expectStandingAt(6);
});

test('choosing “Your level” again shows its controls, and keeps the level', async () => {
  await drop({ 'a.obj': objOf(room(9)) });
  await page.click('[aria-controls=scenes]');
  await page.click('[name=level]');
  expect(await page.locator('#scene-controls b:visible').textContent()).toBe('a.obj');
  await expectStandingAt(9);
});

test('of two drops, the second wins', async () => {
  const { opened, messages } = await drop({ 'a.obj': objOf(room(7)) }, { 'b.obj': objOf(room(8)) });
  expect({ opened, messages }).toEqual({ opened: [false, true], messages: [] });
  await expectStandingAt(8);
});

test('the scale keeps the player over the same spot, and refuses what is no number', async () => {
  await drop({ 'a.obj': objOf(room(10)) });
  await page.evaluate(() => playground.player.teleport({ x: 4, y: 10, z: -2 }, 1));
  const expectAt = async (scale) => {
    const { x, z, yaw } = await play(0);
    [x / 4, z / -2].forEach((ratio) => expect(ratio).toBeCloseTo(scale, 3));
    expect(yaw).toBeCloseTo(1);
    await expectStandingAt(10 * scale);
  };

  await typeScale(' 2,5');
  await expectAt(2.5);
  await page.getByLabel('Scale, in powers of ten').fill('2');
  await built();
  await expectAt(100);
  expect(await page.evaluate(() => playground.camera.far)).toBeGreaterThan(2000 * Math.SQRT2);
  await typeScale('big');
  expect(await page.locator('#scene-controls [role=alert]').textContent()).toMatch(/number.*“big”/);
  await expectAt(100);

  // Now 40 cm high, so the player is put outside.
  await typeScale('0.1');
  await expectStandingAt(1);
  expect((await readPlayer(page)).z).toBeGreaterThan(1);
});

test('a Z-up OBJ in centimetres stands upright at its real size, with other spawns to try', async () => {
  const { messages } = await drop({ 'a.obj': objOf(zUp(scaled(room(11), 100))) });
  expect(messages).toEqual([expect.stringContaining('in centimetres and Z-up')]);
  await expectStandingAt(11);

  const first = await readPlayer(page);
  await page.getByRole('button', { name: 'Try another spawn' }).click();
  await expectStandingAt(11);
  const second = await readPlayer(page);
  expect(Math.hypot(second.x - first.x, second.z - first.z)).toBeGreaterThan(2);
  await page.evaluate(() => globalThis.heard.messages.splice(0));
});

test('a skybox is in sight, but neither solid nor taken for a level in millimetres', async () => {
  const sky = inverted(box([-9000, -9000, -9000], [9000, 9000, 9000]));
  const { messages } = await drop({ 'a.obj': `o a\n${objOf(room(12))}\no b\n${objOf(sky)}` });
  expect(messages).toEqual([]);
  await expectStandingAt(12);
  const { far, hit } = await page.evaluate(() => ({
    far: playground.camera.far,
    hit: playground.world.castRay({
      origin: { x: 0, y: 99, z: 0 },
      direction: { x: 0, y: 1, z: 0 },
    }),
  }));
  expect(far).toBeGreaterThan(9000 * Math.sqrt(3));
  expect(hit).toBe(null);
});

test('marks from Blender: a lift carries the player up through an ignored lid, into a trigger', async () => {
  const slab = box([-5, -1, -5], [5, 0, 5]);
  // Keys at 0 and 10 s, for a rise of 1 m/s.
  const { json, bin } = gltfOf(slab, bytesOf([...slab, 0, 10, 0, 0, 0, 0, 10, 0]));
  const keys = { bufferView: 0, componentType: 5126, count: 2 };
  json.accessors.push(
    { ...keys, type: 'SCALAR', byteOffset: 4 * slab.length },
    { ...keys, type: 'VEC3', byteOffset: 4 * slab.length + 8 },
  );
  json.animations = [
    {
      samplers: [{ input: 1, output: 2 }],
      channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
    },
  ];
  json.scenes[0].nodes = [0, 1, 2];
  json.nodes = [
    { mesh: 0, extras: { surefoot: 'moving' } },
    { mesh: 0, extras: { surefoot: 'ignore' }, translation: [0, 3, 0] },
    { mesh: 0, extras: { surefoot: 'Trigger' }, translation: [0, 4, 0], name: 'Top floor' },
  ];
  await drop({ 'a.glb': glbOf({ json, bin }) });

  expect((await play(2)).y).toBeCloseTo(2, 1);
  expect(await page.evaluate(() => globalThis.heard.messages)).toEqual([
    'Entered the trigger “Top floor”.',
  ]);
  expect(await page.evaluate(() => playground.root.getObjectByName('Top_floor').visible)).toBe(
    false,
  );
});
