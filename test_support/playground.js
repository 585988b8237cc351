// The built playground in Chromium, with frames that the test drives itself.

/* global document, HTMLCanvasElement, MutationObserver, playground, requestAnimationFrame */

import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchBrowser, lockPointer, openPage, serveFolder } from './browser.js';

export const SITE =
  process.env.SUREFOOT_SITE ?? fileURLToPath(new URL('../build/site', import.meta.url));

/** Small, because WebGL runs in software. */
const VIEWPORT = { width: 480, height: 320 };

export const FLOOR_HEIGHT = 200;

/** Serves the site under a sub-path, and starts a browser. End both with `close()`. */
export async function launchSite() {
  if (!existsSync(SITE)) throw new Error(`${SITE} is missing: run make site`);
  const server = await serveFolder(SITE, { base: '/games/surefoot/' });
  const browser = await launchBrowser();

  return {
    url: server.url,
    browser,
    close: () => Promise.all([browser.close(), server.close()]),

    /**
     * Opens a fresh page on the start screen, with the clock stopped: see `advance`.
     * @param {string} [address] Such as '?scene=crowd', or a whole URL.
     * @param {object} [options] Playwright's options for a context, and:
     * @param {(page: import('playwright-core').Page) => unknown} [options.prepare] Runs before loading.
     * @param {boolean} [options.starts] False leaves the page to itself, clock and all.
     * @param {boolean} [options.antialias] For pictures. It about doubles the cost of a frame.
     */
    async open(address = '', { prepare, starts = true, antialias = false, ...options } = {}) {
      const opened = await openPage(browser, 'about:blank', { viewport: VIEWPORT, ...options });
      await opened.page.addInitScript(keepToasts);
      if (starts) await opened.page.addInitScript(skipFirstFrames);
      if (!antialias) await opened.page.addInitScript(refuseAntialiasing);
      await prepare?.(opened.page);
      await opened.page.goto(new URL(address, server.url).href);
      if (starts) await stopClock(opened.page);
      return opened;
    },
  };
}

/** Runs in the page. */
function refuseAntialiasing() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, antialias: false });
  };
}

/** Runs in the page. A toast times out, which a slow machine must not turn into a failure. */
function keepToasts() {
  globalThis.toastText = '';
  new MutationObserver((changes) => {
    const added = changes
      .filter(({ target }) => target.id === 'toasts')
      .flatMap(({ addedNodes }) => [...addedNodes]);
    globalThis.toastText += added.map((toast) => toast.textContent).join('');
  }).observe(document, { childList: true, subtree: true });
}

/** The text of every toast since the page was loaded. */
export const readToasts = (page) => page.evaluate(() => globalThis.toastText);

/** Waits until a toast has held this text, and forgets all that was shown so far. */
export async function waitForToast(page, text) {
  await page.waitForFunction((text) => globalThis.toastText.includes(text), text);
  await page.evaluate(() => (globalThis.toastText = ''));
}

/** Runs in the page. In software, a first frame costs more than most tests do. */
function skipFirstFrames() {
  Object.defineProperty(globalThis, 'playground', {
    configurable: true,
    set(value) {
      value.renderer.setAnimationLoop(null);
      value.update(0);
      Object.defineProperty(globalThis, 'playground', { value });
    },
  });
}

/** Waits for the game, then stops its loop. Needed again after a reload. */
export async function stopClock(page) {
  await page.waitForFunction(() => globalThis.playground !== undefined);
  await page.evaluate(() => playground.renderer.setAnimationLoop(null));
}

/** Presses Play or Resume with the mouse, and returns the locked mouse of `lockPointer`. */
export async function startPlaying(page) {
  const { x, y, width, height } = await page.locator('#play').boundingBox();
  const mouse = await lockPointer(page, {
    x: Math.round(x + width / 2),
    y: Math.round(y + height / 2),
  });
  await page.waitForFunction(() => !playground.isPaused);
  return mouse;
}

/** Runs the frames of so many seconds, without drawing them. `playground.draw()` draws one. */
export function advance(page, seconds, frameRate = 60) {
  return page.evaluate(
    ([frames, dt]) => {
      for (let i = 0; i < frames; i++) playground.update(dt);
    },
    [Math.round(seconds * frameRate), 1 / frameRate],
  );
}

/**
 * Stands the player, facing -Z, in the middle of a bare floor 100 m wide and far above the scene.
 * Its top is at `FLOOR_HEIGHT`.
 */
export async function standOnBareFloor(page) {
  await page.evaluate((y) => {
    const { scene, world, player } = playground;
    const size = { x: 100, y: 1, z: 100 };
    scene.bareFloor ??= world.addBox({ position: { x: 0, y: y - 0.5, z: 0 }, size });
    player.teleport({ x: 0, y, z: 0 }, 0);
  }, FLOOR_HEIGHT);
  await advance(page, 0.1);
}

/** What the player's body and the camera are doing. */
export function readPlayer(page) {
  return page.evaluate(() => {
    const { feet, state, velocity } = playground.player.body;
    const { x: pitch, y: yaw } = playground.camera.rotation;
    return { ...feet, state, speed: Math.hypot(velocity.x, velocity.z), yaw, pitch };
  });
}

/** Draws the game as it is now, and saves a picture of the page. */
export async function screenshot(page, path) {
  await page.evaluate(async () => {
    playground.requestDraw();
    playground.update(0);
    for (const animation of document.getAnimations()) animation.cancel();
    await new Promise(requestAnimationFrame);
    playground.draw();
  });
  await page.screenshot({ path });
}
