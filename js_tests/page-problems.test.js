// What the built site does when the browser or the network lets it down.

/* global playground */

import {
  advance,
  launchSite,
  readPlayer,
  readToasts,
  startPlaying,
  waitForToast,
} from '../test_support/playground.js';

let site, page, errors;

beforeAll(async () => (site = await launchSite()));
afterAll(() => site?.close());

/** `script` runs in the page before its own code. The empty level is the quickest scene to open. */
async function open(script, options, address = '?scene=level') {
  await page?.close();
  const prepare = (page) => page.addInitScript(script);
  ({ page, errors } = await site.open(address, { prepare, ...options }));
}

const toasts = () => readToasts(page);

test.each([
  ['WebGL', /needs WebGL 2/, () => (HTMLCanvasElement.prototype.getContext = () => null)],
  ['WebAssembly', /WebAssembly, which is turned off/, () => delete window.WebAssembly],
  ['SIMD', /with SIMD/, () => (WebAssembly.validate = () => false)],
  [
    'leave to compile',
    /could not start \(CompileError: forbidden by policy/,
    () =>
      (WebAssembly.compile = () =>
        Promise.reject(new WebAssembly.CompileError('forbidden by policy'))),
  ],
])('without %s, the page gives that cause', async (_, cause, script) => {
  await open(script, { starts: false });
  expect(await page.getByRole('alert').textContent()).toMatch(cause);
  expect(await page.isVisible('#play')).toBe(false);
  expect(errors).toEqual([]);
});

/** As in a sandboxed frame. */
function forbidLockStorageAndPads() {
  const refuse = () => {
    throw new DOMException('', 'SecurityError');
  };
  Element.prototype.requestPointerLock = async () => refuse();
  Object.defineProperty(window, 'localStorage', { get: refuse });
  navigator.getGamepads = refuse;
}

test.each([
  ['no pointer lock', () => delete Element.prototype.requestPointerLock, /^$/],
  ['lock, storage and pads forbidden', forbidLockStorageAndPads, /this visit only/],
])('with %s, dragging looks and Esc pauses', async (_, script, message) => {
  await open(script);
  expect(await toasts()).toMatch(message);
  await page.click('#play');
  await page.getByText('Drag to look').waitFor();
  const { yaw } = await page.evaluate(() => playground.scene.spawn);

  await page.mouse.move(200, 150);
  await page.mouse.down();
  await page.mouse.move(250, 150);
  await page.mouse.up();
  await advance(page, 0.1);
  expect(Math.abs((await readPlayer(page)).yaw - yaw)).toBeGreaterThan(0.05);
  await page.keyboard.press('Escape');
  await page.click('#play');
  expect(await page.isVisible('#menu')).toBe(false);
  expect(errors).toEqual([]);
});

test('an unknown scene and an unknown saved key are named, and the rest is as asked', async () => {
  const save = () => {
    const bindings = { jump: { keyboard: ['Hyper'] }, crouch: { keyboard: ['KeyX'] }, fly: {} };
    localStorage['surefoot.settings'] = JSON.stringify({ version: 1, bindings });
  };
  await open(save, { reducedMotion: 'reduce' }, '?scene=constructor');
  expect(await toasts()).toMatch(/no scene named “constructor”.*could not be read for: Jump\./);
  expect(await page.textContent('#legend')).toMatch(/SpaceJump.*XCrouch/);
  expect(
    await page.evaluate(() => [playground.sceneName, playground.player.view.effects]),
  ).toMatchObject(['gym', { headBob: 0, fovKick: 0 }]);
  expect(errors).toEqual([]);
});

describe('in one visit', () => {
  beforeAll(() => open(() => {}, {}, ''));

  test('a lost WebGL context pauses the game, which comes back with the same picture', async () => {
    const picture = () =>
      page.evaluate(() => {
        playground.draw();
        return playground.renderer.domElement.toDataURL();
      });
    await startPlaying(page);
    await advance(page, 0.1);
    const before = await picture();

    await page.evaluate(() => playground.renderer.forceContextLoss());
    expect(await page.getByRole('alert').textContent()).toMatch('taken WebGL away');
    expect(await page.evaluate(() => playground.isPaused)).toBe(true);
    await page.evaluate(() => playground.renderer.forceContextRestore());
    await page.locator('#problem').waitFor({ state: 'hidden' });
    expect((await picture()) === before).toBe(true);
    expect(await page.isVisible('#play')).toBe(true);
    expect(errors).toEqual([]);
  });

  test('of two scenes asked for at once, the later one opens', async () => {
    const outcome = await page.evaluate(async () => {
      const opened = await Promise.all(['gym', 'level'].map((name) => playground.openScene(name)));
      return [...opened, playground.sceneName];
    });
    expect(outcome).toEqual([false, true, 'level']);
    expect([await toasts(), await page.isVisible('#progress'), errors]).toEqual(['', false, []]);
  });

  test('a scene that cannot be fetched leaves the last one playing, or else the page says so', async () => {
    await page.route(/\/assets\/crowd/, (route) => route.abort());
    await page.click('[aria-controls=scenes]');
    await page.click('[name=crowd]');
    await waitForToast(page, '“Crowd” could not be loaded');
    await startPlaying(page);
    await advance(page, 0.1);
    expect(await page.evaluate(() => playground.sceneName)).toBe('level');

    await page.route(/\/assets\/(gym|level)/, (route) => route.abort());
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toMatch('“Gym” could not be loaded');
  });
});
