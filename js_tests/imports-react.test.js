// The React Three Fiber example, in development mode, where StrictMode mounts everything twice.

import { join } from 'node:path';
import { launchBrowser, openPage } from '../test_support/browser.js';
import { ROOT } from './consumers/install.js';
import * as fn from '../web/generated/exports.js';
import { installProbe } from './consumers/react-probe.js';
import { startVite } from './consumers/vite-dev.js';

const EXAMPLE = join(ROOT, 'web/examples/react');

/** The far wall's face is at z = -6, the body's radius is 0.4, and it keeps 2 mm from a wall. */
const AT_THE_WALL = -6 + 0.4 + 0.002;

let server, browser, page, errors;
beforeAll(async () => {
  server = await startVite(join(EXAMPLE, 'node_modules/.bin/vite'), EXAMPLE);
  browser = await launchBrowser();
  ({ page, errors } = await openPage(browser, 'about:blank', {
    viewport: { width: 240, height: 160 },
  }));
  await page.addInitScript(installProbe, { ...fn });
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

const until = (condition) => page.waitForFunction(condition);
const counts = () => page.evaluate('probe.counts');

async function press(name) {
  await page.getByRole('button', { name }).click();
  await page.evaluate('probe.frames(3)');
}

/** The types of the listeners that Chromium itself holds, on all that a player listens to. */
async function listeners() {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: `[window, document, document.querySelector('canvas')].map((target) =>
      Object.values(getEventListeners(target)).flat().map(({ type }) => type).sort())`,
    includeCommandLineAPI: true,
    returnByValue: true,
  });
  return result.value;
}

test('a player walks to the wall, and no mount leaves a world, a body or a listener', async () => {
  await page.goto(server.url);
  await until('probe.isLoading && probe.camera');
  const withNoPlayer = await listeners();

  // Three worlds arrive after their component has gone: StrictMode doubles every mount but the
  // canvas's first.
  for (const name of ['Leave', 'Play', 'Leave']) await press(name);
  expect(await counts()).toEqual({ worldsMade: 0, worldsFreed: 0, bodiesMade: 0, bodiesFreed: 0 });
  await page.evaluate('probe.finishLoading()');
  await until('probe.counts.worldsMade > 0');
  expect(await counts()).toEqual({ worldsMade: 3, worldsFreed: 3, bodiesMade: 0, bodiesFreed: 0 });

  await press('Play');
  await until('probe.counts.bodiesMade > 1');
  expect(await counts()).toEqual({ worldsMade: 5, worldsFreed: 4, bodiesMade: 2, bodiesFreed: 1 });
  expect(await listeners()).not.toEqual(withNoPlayer);

  await page.keyboard.down('KeyW');
  await until(`probe.camera.position.z < ${AT_THE_WALL + 0.01}`);
  await page.evaluate('probe.frames(10)');
  await page.keyboard.up('KeyW');
  const { x, z } = await page.evaluate('({ ...probe.camera.position })');
  expect(x).toBeCloseTo(0, 3);
  expect(z).toBeCloseTo(AT_THE_WALL, 3);

  await press('Leave');
  await until('probe.counts.worldsFreed > 4');
  expect(await counts()).toEqual({ worldsMade: 5, worldsFreed: 5, bodiesMade: 2, bodiesFreed: 2 });
  expect(await listeners()).toEqual(withNoPlayer);

  expect(errors).toEqual([]);
  expect(server.warnings()).toBe('');
});
