// Two Chromium pages play against the multiplayer example's server.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage } from '../test_support/browser.js';

const cwd = fileURLToPath(new URL('../web/examples/multiplayer', import.meta.url));

/** The rail's face is at z = 2.7, a body's radius is 0.3, and it keeps 2 mm from a wall. */
const AT_THE_RAIL = 2.7 - 0.3 - 0.002;

/** Runs in the page. three.js shows each scene to its developer tools. */
function watchScene() {
  let scene;
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene) scene ??= detail;
  });
  const drawn = (window.drawn = (name) => scene?.getObjectByName(name)?.position);
  window.onDeck = (id) => drawn(`player ${id}`)?.clone().sub(drawn('ferry'));
}

/** Runs in the page: a hidden tab gets no frames. The server plays on without it after 2 s. */
async function hideForThreeSeconds() {
  const request = window.requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  window.requestAnimationFrame = request;
  for (const callback of held) request(callback);
}

let server, url, browser;
beforeAll(async () => {
  execFileSync(process.execPath, ['node_modules/.bin/vite', 'build'], { cwd, env: {} });
  const stdio = ['ignore', 'pipe', 'inherit'];
  server = spawn(process.execPath, ['server/main.js'], { cwd, env: { PORT: '0' }, stdio });
  [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), server?.kill()]));

async function join(id) {
  const viewport = { width: 160, height: 120 };
  const { page, errors } = await openPage(browser, 'about:blank', { viewport });
  await page.addInitScript(watchScene);
  await page.goto(url);
  const until = (condition) => page.waitForFunction(condition);
  await until(`onDeck(${id})`);
  const readout = (name) => page.evaluate(`parseFloat(document.forms[0].${name}.value)`);
  return { page, errors, until, readout };
}

test('two players ride the ferry, see each other move, and are corrected only by a knock', async () => {
  expect(new URL(url).hostname).toBe('127.0.0.1');
  const players = [await join(0), await join(1)];
  const [first, second] = players;
  await first.page.locator('#latency').fill('150');
  await first.page.locator('#latency').blur();
  await first.until('parseFloat(document.forms[0].roundTrip.value) >= 150');

  await second.page.evaluate(hideForThreeSeconds);

  // Under way, a rider that was only drawn in its past would trail the deck.
  for (const { until } of players) {
    const seen = await until(
      `Math.abs(drawn('ferry').x) < 4 && onDeck(0) && onDeck(1) && [onDeck(0).x, onDeck(1).x]`,
    );
    expect(await seen.jsonValue()).toEqual([expect.closeTo(-0.7, 1), expect.closeTo(0.7, 1)]);
  }

  for (const [id, { page }] of players.entries()) {
    await page.keyboard.down('KeyS');
    await players[1 - id].until(`Math.abs(onDeck(${id})?.z - ${AT_THE_RAIL}) < 0.001`);
    await page.keyboard.up('KeyS');
  }

  for (const { readout } of players)
    expect([await readout('players'), await readout('corrections')]).toEqual([2, 0]);

  await first.page.keyboard.down('KeyW');
  await first.until('document.forms[0].corrections.value > 0');
  expect(await second.readout('corrections')).toBe(0);

  await first.page.close();
  await second.until('!onDeck(0)');
  server.kill();
  await second.page.getByText('Disconnected: the connection was lost').waitFor();
  expect([first.errors, second.errors]).toEqual([[], []]);
});
