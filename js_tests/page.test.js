// The built site, under a sub-path, played in Chromium.

/* global playground */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  escapePointerLock,
  launchBrowser,
  lockPointer,
  openPage,
  serveFolder,
} from '../test_support/browser.js';

/** Small, because WebGL runs in software. */
const viewport = { width: 320, height: 200 };
const SPAWN = { x: 0, y: 0, z: 14 };

let folder, browser, server, page, errors;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'surefoot-site-'));
  execFileSync('npx', ['vite', 'build', '--outDir', folder], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    // Jest's own value would make a development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  server = await serveFolder(folder, { base: '/games/surefoot/' });
  browser = await launchBrowser();
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(folder, { recursive: true });
});

/** @param {() => void} [prepare] Runs in the page before its own code. */
async function openSite(prepare) {
  ({ page, errors } = await openPage(browser, 'about:blank', { viewport }));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(server.url);
}

const until = (condition) => page.waitForFunction(condition);
const untilText = (id, text) =>
  until(`document.getElementById('${id}').textContent === ${JSON.stringify(text)}`);
const untilOverlay = (state) => page.locator('#overlay').waitFor({ state });
const cameraPosition = () => page.evaluate(() => ({ ...playground.camera.position }));

describe('playing', () => {
  let mouse;
  beforeAll(async () => {
    await openSite();
    await untilText('play', 'Click to play');
    mouse = await lockPointer(page);
    await untilOverlay('hidden');
  });
  afterAll(() => page.close());
  beforeEach(() => page.evaluate((feet) => playground.player.teleport(feet, 0), SPAWN));
  afterEach(() => expect(errors).toEqual([]));

  test('W walks up to the beam, and C gets under it', async () => {
    await page.keyboard.down('KeyW');
    await until(() => playground.player.body.feet.z < 4);
    await untilText('speed', '0.0 m/s');
    // The beam's face is at z = 3, and the body's radius is 0.3.
    expect((await cameraPosition()).z).toBeCloseTo(3.3, 1);

    await page.keyboard.down('KeyC');
    await untilText('state', 'crouch');
    await until(() => playground.camera.position.z < 1.5 && playground.camera.position.y < 1);
    await page.keyboard.up('KeyW');
    await page.keyboard.up('KeyC');
  });

  test('the mouse turns the camera by 0.002 radians a pixel', async () => {
    await mouse.moveBy(200, -100);
    await until(() => playground.camera.rotation.y < -0.399);
    const angles = await page.evaluate(() => playground.camera.rotation.toArray());
    expect(angles.slice(0, 2)).toEqual([expect.closeTo(0.2, 3), expect.closeTo(-0.4, 3)]);
  });

  test('Space jumps', async () => {
    await page.keyboard.down('Space');
    await until(() => playground.camera.position.y > 1.65 + 0.9);
    await untilText('state', 'idle');
    await page.keyboard.up('Space');
  });

  test('Shift sprints, and falling off the edge leads back to the start', async () => {
    await page.evaluate(() => playground.player.teleport({ x: 10, y: 0, z: 16 }, Math.PI));
    await page.keyboard.down('ShiftLeft');
    await page.keyboard.down('KeyW');
    await untilText('speed', '8.0 m/s');
    await untilText('state', 'fall');
    await page.keyboard.up('KeyW');
    await page.keyboard.up('ShiftLeft');
    await until(() => playground.camera.position.x === 0 && playground.camera.rotation.y === 0);
  });

  describe('the stations do what their signs say', () => {
    /**
     * Walks a spare body from `from`, and returns its feet and speed when it gets `distance` ahead,
     * or after 10 s. Each of `presses` holds a button from that many metres on.
     */
    const attempt = (from, distance, presses = {}, yaw = 0) =>
      page.evaluate(
        ({ from: [x, y, z], distance, presses, yaw }) => {
          const { world } = playground;
          const body = world.addBody({ feet: { x, y, z } });
          Object.assign(body.input, { forward: 1, yaw });
          for (let i = 0, gone = 0; i < 1200 && gone < distance; i++) {
            for (const button in presses) body.input[button] = gone >= presses[button];
            world.step(1 / 120, { bodies: [body] });
            gone = Math.hypot(body.feet.x - x, body.feet.z - z);
          }
          const end = { ...body.feet, speed: Math.hypot(body.velocity.x, body.velocity.z) };
          body.remove();
          return end;
        },
        { from, distance, presses, yaw },
      );

    test.each([
      ['15 degrees', -20.75, true],
      ['30 degrees', -17.75, true],
      ['45 degrees', -14.75, true],
      ['55 degrees', -11.75, false],
      ['15 cm steps', -8.75, true],
      ['30 cm steps', -5.75, true],
    ])('%s', async (_, x, isWalkable) => {
      expect((await attempt([x, 0, 10], 15)).y).toBeCloseTo(isWalkable ? 3 : 0, 1);
    });

    test.each([
      ['0.3 m ledge, walking', 11, {}, 0.3],
      ['1.1 m ledge, walking', 6, {}, 0],
      ['1.1 m ledge, jumping', 6, { jump: 3 }, 1.1],
      ['1.8 m ledge, jumping', 1, { jump: 3 }, 0],
      ['1.8 m ledge, crouch-jumping', 1, { jump: 3, crouch: 3.8 }, 1.8],
    ])('%s', async (_, z, presses, height) => {
      expect((await attempt([10, 0, z], 7.5, presses, -Math.PI / 2)).y).toBeCloseTo(height, 1);
    });

    test.each([
      ['2 m gap, walking', -4, { jump: 3.8 }, true],
      ['3 m gap, walking', -11, { jump: 3.8 }, true],
      ['5 m gap, walking', -19, { jump: 3.8 }, false],
      ['5 m gap, sprinting', -19, { jump: 3.8, sprint: 0 }, true],
    ])('%s', async (_, edge, presses, isCleared) => {
      expect((await attempt([12, 0, edge + 4], 10, presses)).y > -0.01).toBe(isCleared);
    });

    test('stairs climb the hill, and a slide down it carries on under the beam', async () => {
      expect((await attempt([4.5, 0, -5], 26)).y).toBeCloseTo(9, 1);
      const end = await attempt([0, 9, -32], 36, { sprint: 0, crouch: 4 }, Math.PI);
      expect(end.z).toBeGreaterThan(3);
      expect(end.speed).toBeGreaterThan(8);
    });
  });

  describe('the rides carry the player', () => {
    const standAt = (x, y, z) =>
      page.evaluate((feet) => playground.player.teleport(feet, 0), { x, y, z });

    test('the turntable round its middle, turning the camera as far', async () => {
      await standAt(-1, 0.2, 16);
      await until(() => playground.camera.rotation.y > 0.5);
      const [x, z, yaw] = await page.evaluate(() => {
        const { position, rotation } = playground.camera;
        return [position.x, position.z, rotation.y];
      });
      expect(x).toBeCloseTo(-1 - 1.5 * Math.sin(yaw), 1);
      expect(z).toBeCloseTo(17.5 - 1.5 * Math.cos(yaw), 1);
    });

    test('the lift from the ground to the tower, and the shuttle on to the next', async () => {
      await standAt(-6.5, 3, 18.5);
      await until(() => playground.player.body.feet.y < 0.12);
      await until(() => playground.player.body.feet.y > 2.99);
      // On the frame that finds it waiting, so that a slow machine does not miss the shuttle.
      await until(() => {
        const { world, player } = playground;
        const origin = { x: -11.01, y: 4, z: 18.5 };
        if (!world.castRay({ origin, direction: { x: 0, y: -1, z: 0 }, maxDistance: 2 }))
          return false;
        player.teleport({ x: -12.25, y: 3, z: 18.5 }, 0);
        return true;
      });
      await until(() => playground.player.body.feet.x < -18.6);
      expect(await page.evaluate(() => playground.player.body.feet.y)).toBeCloseTo(3, 1);
    }, 60_000);
  });

  test('the picture follows the size of the window', async () => {
    await page.setViewportSize({ width: 300, height: 300 });
    await until(() => document.querySelector('canvas').height === 300);
    expect(await page.evaluate(() => playground.camera.aspect)).toBe(1);
  });

  test('Esc pauses, and one click resumes however soon it comes', async () => {
    await escapePointerLock(page);
    await untilOverlay('visible');
    await lockPointer(page);
    await untilOverlay('hidden');
  });
});

describe('in a browser that lacks', () => {
  afterEach(() => page.close());

  test.each([
    ['pointer lock', () => delete Element.prototype.requestPointerLock],
    [
      'leave to lock',
      () => (Element.prototype.requestPointerLock = () => Promise.reject(new Error())),
    ],
  ])('%s, dragging looks and Esc pauses', async (_, prepare) => {
    await openSite(prepare);
    await untilText('play', 'Click to play');
    await page.mouse.click(100, 100);
    await page.locator('#drag-hint').waitFor();

    await page.mouse.down();
    await page.mouse.move(150, 100);
    await page.mouse.up();
    await until(() => Math.abs(playground.camera.rotation.y) > 0.05);
    await page.keyboard.press('Escape');
    await untilOverlay('visible');
    expect(errors).toEqual([]);
  });

  test.each([
    ['WebGL', () => (HTMLCanvasElement.prototype.getContext = () => null)],
    ['SIMD', () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError()))],
  ])('%s, the page says so', async (feature, prepare) => {
    await openSite(prepare);
    expect(await page.getByRole('alert').textContent()).toContain(feature);
    expect(await page.locator('#play').isVisible()).toBe(false);
  });
});
