// What the built site costs: bytes, requests, draw calls, and nothing more as scenes come and go.

/* global playground */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchSite, SITE } from '../test_support/playground.js';

const MAX_FIRST_LOAD = 350_000;
const MAX_DRAW_CALLS = 100;
const SCENE_CHANGES = 50;

let site, page, errors;
const requests = [];

/** Runs in the page before its own code, and keeps count of what only the browser knows. */
function spy() {
  const gl = WebGL2RenderingContext.prototype;
  window.alive = {};
  for (const kind of [
    'Buffer',
    'Texture',
    'Program',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
  ]) {
    const objects = (window.alive[kind] = new Set());
    const { [`create${kind}`]: create, [`delete${kind}`]: remove } = gl;
    gl[`create${kind}`] = function () {
      const object = create.call(this);
      objects.add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      objects.delete(object);
      remove.call(this, object);
    };
  }
  // Everything is still uploaded and counted. Only filling pixels in software is saved.
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'clear',
  ])
    gl[name] = () => {};

  // Chromium's own count of nodes rises and falls by itself, with nothing changing on the page.
  const { createElement } = document;
  window.elements = [];
  document.createElement = (tag) => {
    const element = createElement.call(document, tag);
    window.elements.push(new WeakRef(element));
    return element;
  };

  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    const exported = Object.values((result.instance ?? result).exports);
    window.memories.push(exported.find((value) => value instanceof WebAssembly.Memory));
    return result;
  };
}

beforeAll(async () => {
  site = await launchSite();
  const prepare = (page) =>
    page.on('request', (request) => requests.push(request.url())).addInitScript(spy);
  ({ page, errors } = await site.open('', { prepare, hasTouch: true }));
});
afterAll(() => site?.close());
afterEach(() => expect(errors).toEqual([]));

test('the first scene loads at most 350 kB gzipped', () => {
  const files = new Set(requests.map((url) => url.slice(site.url.length) || 'index.html'));
  expect([...files].some((file) => file.includes('gym'))).toBe(true);
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(SITE, file))).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(MAX_FIRST_LOAD);
});

test('the site holds one Draco decoder: a script and its module', () => {
  expect(readdirSync(join(SITE, 'assets')).filter((file) => file.includes('draco'))).toHaveLength(
    2,
  );
});

test('it draws in under 100 calls, shadows included, from the start screen and every station', async () => {
  const calls = await page.evaluate(() => {
    const { renderer } = playground;
    // Left to itself, three.js starts counting after the shadows.
    renderer.info.autoReset = false;
    function countCalls() {
      renderer.info.reset();
      playground.update(1 / 60);
      playground.draw();
      return renderer.info.render.calls;
    }
    const counts = [countCalls()];
    for (const station of document.querySelectorAll('#station-list button')) {
      station.click();
      counts.push(countCalls());
    }
    return counts;
  });
  expect(calls.length).toBeGreaterThan(1);
  expect(Math.min(...calls)).toBeGreaterThan(0);
  expect(Math.max(...calls)).toBeLessThan(MAX_DRAW_CALLS);
});

test('nothing leaks over 50 scene changes', async () => {
  const devtools = await page.context().newCDPSession(page);
  const names = await page.$$eval('#scene-list button', (cards) => cards.map(({ name }) => name));

  /** Visits each scene in turn, whole rounds of them, and counts what is alive afterwards. */
  async function countAfter(changes) {
    await page.evaluate(
      async ([names, rounds]) => {
        window.visited ??= [];
        playground.isPaused = false;
        for (const name of Array(rounds).fill(names).flat()) {
          if (!(await playground.openScene(name))) throw new Error(`${name} did not open`);
          playground.update(1 / 60);
          playground.draw();
          window.visited.push(new WeakRef(playground.world), new WeakRef(playground.root));
        }
        for (const animation of document.getAnimations()) animation.cancel();
        await new Promise(requestAnimationFrame);
      },
      [names, Math.ceil(changes / names.length)],
    );
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const counts = await page.evaluate(() => ({
      ...Object.fromEntries(Object.entries(window.alive).map(([kind, { size }]) => [kind, size])),
      wasmBytes: window.memories.map(({ buffer }) => buffer.byteLength),
      elementsInPage: document.querySelectorAll('*').length,
      elementsAlive: window.elements.filter((reference) => reference.deref()).length,
      worldsAndRoots: window.visited.filter((reference) => reference.deref()).length,
    }));
    return { ...counts, jsEventListeners };
  }

  const before = await countAfter(2 * names.length);
  expect(
    Math.min(before.Buffer, before.Program, before.elementsAlive, before.wasmBytes[0]),
  ).toBeGreaterThan(0);
  expect(await countAfter(SCENE_CHANGES)).toEqual(before);
}, 180_000);

test('no request has left the site’s own folder', () => {
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});
