// Real Chromium for Jest tests: a browser, a static server, and input that Playwright lacks.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/* Pixels. Small enough that 'surefoot/input' never doubts that a hand made the move. */
const MOUSE_STEP = 50;

function findChromium() {
  if (process.env.SUREFOOT_CHROMIUM) return process.env.SUREFOOT_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = CHROMIUM_NAMES.flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  ).find(existsSync);
  if (found) return found;
  throw new Error(`None of ${CHROMIUM_NAMES.join(', ')} is on PATH; or set SUREFOOT_CHROMIUM`);
}

/** Headless Chromium with software WebGL. Close it with `browser.close()`. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    // Playwright itself turns off background networking, updates and sync.
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      // Compositing the page through a software GPU nearly doubles the cost of opening it.
      '--disable-gpu-compositing',
    ],
  });
}

/**
 * Serves a folder as a plain static host would: no rewriting, and 404 outside `base`.
 * @param {string} folder
 * @param {{ base?: string }} [options] `base` is a sub-path such as '/games/surefoot/'.
 * @returns {Promise<{ url: string, close(): Promise<void> }>} `url` ends in a slash.
 */
export async function serveFolder(folder, { base = '/' } = {}) {
  const prefix = path.posix.join('/', base, '/');
  const server = createServer(async (request, response) => {
    try {
      const pathname = path.posix.normalize(decodeURIComponent(request.url.split('?')[0]));
      // Chromium asks for this unprompted, and logs an error if it is missing.
      if (pathname === '/favicon.ico') return response.writeHead(204).end();
      if (!pathname.startsWith(prefix)) return response.writeHead(404).end();

      const index = pathname.endsWith('/') ? 'index.html' : '';
      const file = path.join(folder, pathname.slice(prefix.length), index);
      const content = await readFile(file);
      const type = CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/**
 * Opens a page. `errors` fills with its console errors and uncaught exceptions.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
export async function openPage(browser, url, options) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  await page.goto(url);
  return { page, errors };
}

/**
 * Clicks at a point, waits for the real pointer lock, and returns a mouse that moves by distances.
 * Under the lock, Chromium reports the difference between the positions that Playwright sends,
 * and they may lie outside the window.
 * @param {import('playwright-core').Page} page
 */
export async function lockPointer(page, { x, y } = { x: 100, y: 100 }) {
  await page.mouse.click(x, y);
  await page.waitForFunction('document.pointerLockElement !== null');
  return {
    /** Whole pixels. */
    async moveBy(right, down) {
      const steps = Math.ceil(Math.hypot(right, down) / MOUSE_STEP);
      await page.mouse.move((x += right), (y += down), { steps });
    },
  };
}

/**
 * Leaves the pointer lock as a player does, which starts Chromium's refusal to lock again.
 * Playwright's own Escape has no native key code, and so reaches only the page.
 * @param {import('playwright-core').Page} page
 */
export async function escapePointerLock(page) {
  const devtools = await page.context().newCDPSession(page);
  const key = { key: 'Escape', code: 'Escape', windowsVirtualKeyCode: 27, nativeVirtualKeyCode: 9 };
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  // Left down, it would count as "hold Esc to exit" and end a later lock.
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  await page.waitForFunction('document.pointerLockElement === null');
}
